// Everything that came from a report goes in as a text node, never as markup.

export const part = (name) => document.getElementById(`desk-${name}`);

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.flat().filter(Boolean));
  return made;
}

export const note = (...words) => element("p", { className: "desk-note" }, ...words);

export const button = (words, onclick) => element("button", { type: "button", onclick }, words);

export const list = (items) => element("ul", {}, items.map((each) => element("li", {}, each)));

export function evidence({ side, before, marked, after, source, report, link, published, rests_on }) {
  const from = link ? element("a", { href: link, target: "_blank", rel: "noreferrer" }, report) : report;
  return element(
    "figure",
    { className: "evidence desk-evidence" },
    side && element("p", { className: "label" }, side),
    element("blockquote", { dir: "auto" }, before, element("mark", {}, marked), after),
    element("figcaption", { className: "desk-note" }, element("b", {}, source), " · ", from, ` · ${published}${rests_on ? ` · ${rests_on}` : ""}`),
  );
}

export function onSubmit(form, handler) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    handler(Object.fromEntries(new FormData(form)));
  });
}
