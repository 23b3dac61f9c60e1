// Takes the token out of the address. Unlike a cookie, this storage is kept from other ports.

if (location.hash.startsWith("#token=")) {
  localStorage.setItem("token", location.hash.slice("#token=".length));
  history.replaceState(null, "", location.pathname);
}
