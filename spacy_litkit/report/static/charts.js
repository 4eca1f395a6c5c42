// Draws each figure when it comes into view, and lets the pointer or the keyboard pick its marks.

const PICKABLE = 'g.role-mark[class*="pickable"] > *';
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
const tooltip = document.getElementById("tooltip");
const views = new Map();

/** A cell without the space that charts/parts.py puts after words such as "constructor". */
const unpadded = (cell) => (typeof cell === "string" ? cell.replace(/\u200b$/, "") : cell);

/** An element. Strings among its children become text, never markup. */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function showTooltip(fields, x, y) {
  tooltip.hidden = !fields;
  if (!fields) return;
  const rows = Object.entries(fields).filter(([, value]) => value !== "null");
  tooltip.replaceChildren(
    ...rows.flatMap(([name, value]) => [element("span", {}, name), element("b", {}, value)]),
  );
  tooltip.style.left = `${Math.max(0, Math.min(x + 14, innerWidth - tooltip.offsetWidth - 20))}px`;
  tooltip.style.top = `${Math.min(y + 14, innerHeight - tooltip.offsetHeight - 8)}px`;
}

/** The promise of a figure's Vega view. */
function viewOf(figure) {
  if (!views.has(figure)) views.set(figure, draw(figure));
  return views.get(figure);
}

async function draw(figure) {
  const box = figure.querySelector(".chart");
  const spec = { ...JSON.parse(figure.querySelector("script").text), background: null };
  const fluid = !box.classList.contains("fixed");
  const fit = { width: box.clientWidth, autosize: { type: "fit-x", contains: "padding" } };
  const { view } = await vegaEmbed(box, spec, {
    renderer: "svg",
    patch: (compiled) => (fluid ? { ...compiled, ...fit } : compiled),
    actions: false,
    defaultStyle: false,
    ast: true, // interpret expressions, since the page forbids eval
    tooltip: (_, event, __, fields) => showTooltip(fields, event.clientX, event.clientY),
  });
  if (fluid) {
    const refit = () => box.clientWidth && view.width(box.clientWidth).runAsync();
    new ResizeObserver(refit).observe(box);
  }
  box.scrollLeft = (box.scrollWidth - box.clientWidth) / 2;
  if (box.querySelector(PICKABLE)) allowPicking(box);
  box.classList.add("drawn");
  return view;
}

/** A chart is one stop for Tab. The arrow keys then move among its marks, and Enter picks one. */
function allowPicking(box) {
  const pick = (mark) => {
    if (!mark.matches(PICKABLE)) return;
    showTooltip(null);
    const row = Object.entries(mark.__data__.datum).map(([key, cell]) => [key, unpadded(cell)]);
    box.dispatchEvent(new CustomEvent("pick", { bubbles: true, detail: Object.fromEntries(row) }));
  };
  box.tabIndex = 0;
  box.ariaLabel += ". Use the arrow keys and Enter to open a mark.";
  box.addEventListener("click", (event) => pick(event.target));
  box.addEventListener("focusout", () => showTooltip(null));
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter") pick(event.target);
    else if (event.key in ARROWS) step(box, event.target, ARROWS[event.key]);
    else return;
    event.preventDefault();
  });
}

function step(box, from, by) {
  const marks = [...box.querySelectorAll(PICKABLE)];
  const mark = marks.at((Math.max(marks.indexOf(from), by < 0 ? 0 : -1) + by) % marks.length);
  mark?.setAttribute("tabindex", -1);
  mark?.focus();
  const { right, bottom } = (mark ?? box).getBoundingClientRect();
  showTooltip(mark?.__data__.tooltip, right, bottom);
}

const watcher = new IntersectionObserver(
  (entries) => entries.forEach((entry) => entry.isIntersecting && viewOf(entry.target)),
  { rootMargin: "300px" },
);
document.querySelectorAll("figure:has(> .chart)").forEach((figure) => watcher.observe(figure));
