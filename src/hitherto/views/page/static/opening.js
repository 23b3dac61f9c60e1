// Opens things in place: a chart's point, a folded list, a part of the page.
const pointsOf = (chart) => [...chart.querySelectorAll("a")];

function pick(point) {
  const history = point.closest(".history");
  const row = document.getElementById(point.getAttribute("href").slice(1));
  const label = document.createElement("p");
  label.textContent = point.querySelector("title").textContent;
  history.querySelector("[aria-current]")?.removeAttribute("aria-current");
  point.setAttribute("aria-current", "true");
  history.querySelector(".picked").replaceChildren(label, row.querySelector(".evidence").cloneNode(true));
}

document.addEventListener("click", (event) => {
  const link = event.target.closest('.story a[href^="#"]');
  const folding = event.target.closest(".unfold")?.parentElement;
  if (folding) {
    folding.classList.add("unfolded");
    folding.querySelector(".rows > :nth-child(7) > summary").focus();
  }
  if (!link) return;
  event.preventDefault(); // The address holds the moment.
  if (link.closest(".chart")) return pick(link);
  const part = document.getElementById(link.getAttribute("href").slice(1));
  part.tabIndex = -1;
  part.focus({ preventScroll: true });
  part.scrollIntoView();
});

document.addEventListener("keydown", (event) => {
  const chart = event.target.closest(".chart");
  const by = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
  if (!chart || !by || event.altKey || event.metaKey) return;
  event.preventDefault();
  const points = pointsOf(chart);
  const point = points[Math.max(0, Math.min(points.indexOf(event.target) + by, points.length - 1))];
  point.focus();
  pick(point);
});

// A chart is one stop for the Tab key. What was picked may be from after the new moment, so it goes.
function reset() {
  for (const chart of document.querySelectorAll(".chart")) {
    const points = pointsOf(chart);
    for (const point of points) {
      point.tabIndex = point === points.at(-1) ? 0 : -1;
      point.removeAttribute("aria-current");
    }
  }
  for (const picked of document.querySelectorAll(".picked")) picked.replaceChildren();
}
document.addEventListener("story:moved", reset);
reset();
