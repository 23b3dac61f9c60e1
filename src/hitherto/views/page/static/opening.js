// Opens things in place: a chart's point, or a part of the page.
const REACH = 24;
const SAME_SPOT = 1;
const pointsOf = (chart) => [...chart.querySelectorAll("a")];

function pick(point, remark = "") {
  const history = point.closest(".history");
  const { reel } = point.closest(".story");
  const [name, position] = point.dataset.to.split("-");
  const row = reel.make(reel.runs(`${name}-table`).find((run) => run[1] === Number(position)));
  const label = document.createElement("p");
  label.textContent = row.cells[0].textContent + remark;
  const line = row.querySelector(".line");
  history.querySelector("[aria-current]")?.removeAttribute("aria-current");
  point.setAttribute("aria-current", "true");
  history.querySelector(".picked").replaceChildren(label, line);
  line.open = true;
}

/** Marks overlap, so the one on top may not be the one aimed at. Those on one spot take turns. */
function pickNearest(chart, { clientX, clientY }) {
  const placed = pointsOf(chart).map((point) => {
    const { x, y, width, height } = point.querySelector(".reach").getBoundingClientRect();
    return { point, x: x + width / 2, y: y + height / 2 };
  });
  const from = (x, y) => (each) => Math.hypot(each.x - x, each.y - y);
  const away = from(clientX, clientY);
  const [nearest] = placed.filter((each) => away(each) <= REACH).sort((one, other) => away(one) - away(other));
  if (!nearest) return;
  const here = placed.filter((each) => from(nearest.x, nearest.y)(each) <= SAME_SPOT).map(({ point }) => point);
  const current = here.findIndex((point) => point.hasAttribute("aria-current"));
  const turn = current < 0 ? Math.max(0, here.findIndex((point) => point.querySelector(".dot"))) : (current + 1) % here.length;
  pick(here[turn], here.length > 1 ? ` · ${turn + 1} of ${here.length} at this point; press it again for the next` : "");
}

function goTo(place) {
  const point = document.querySelector(`.chart [data-to="${CSS.escape(place)}"]`);
  const part = point?.closest(".history") ?? document.getElementById(place);
  if (!part) return;
  if (point) pick(point);
  if (part.matches("details")) part.open = true;
  part.tabIndex = -1;
  part.focus({ preventScroll: true });
  part.scrollIntoView();
}

document.addEventListener("story:go", ({ detail }) => goTo(detail));
document.addEventListener("click", (event) => {
  const link = event.target.closest(".scripted [data-to]");
  const chart = event.target.closest(".scripted .chart");
  if (!(link || chart) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault(); // The address holds the moment.
  if (!chart) goTo(link.dataset.to);
  else if (event.detail) pickNearest(chart, event);
  else if (link) pick(link);
});

document.addEventListener("keydown", (event) => {
  const chart = event.target.closest(".scripted .chart");
  const by = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
  if (!chart || !by || event.altKey || event.metaKey) return;
  event.preventDefault();
  const points = pointsOf(chart);
  const point = points[Math.max(0, Math.min(points.indexOf(event.target) + by, points.length - 1))];
  point.focus();
  pick(point);
});

// What was picked may be from after the new moment, so it goes.
document.addEventListener("story:moving", () => {
  for (const point of document.querySelectorAll('.chart :is([aria-current], [tabindex="0"])')) {
    point.tabIndex = -1;
    point.removeAttribute("aria-current");
  }
  for (const picked of document.querySelectorAll(".picked:not(:empty)")) picked.replaceChildren();
});
// A chart is one stop for the Tab key.
document.addEventListener("story:moved", () => {
  for (const point of document.querySelectorAll(".chart [data-most] > :last-child > a")) point.tabIndex = 0;
});
