// The panel that lists a query's passages, each with a link into the reader.

const BATCH = 60;
const CONTEXT = 60; // characters on either side in a concordance
const panel = $("#passages");

const readerLink = ({ start, end }) => linkTo({ view: "reader", at: start, to: end });

const oneLine = (start, end) =>
  text.slice(start, end).toWellFormed().replaceAll(VERSE_BREAK, " / ");

function concordanceLine(passage) {
  const { start, end } = passage;
  const side = (className, from, to) =>
    element("span", { className }, element("span", {}, oneLine(Math.max(from, 0), to)));
  const line = element(
    "a",
    { href: readerLink(passage) },
    element("small", { title: sectionAt(start).name }, sectionAt(start).chapter || "–"),
    side("left", start - CONTEXT, start),
    element("b", {}, oneLine(start, end)),
    side("right", end, end + CONTEXT),
  );
  return element("li", { className: "line" }, line);
}

function excerpt(passage) {
  const { start, end } = passage.context ?? passage;
  const detail = "score" in passage ? signed(passage.score) : passage.label;
  const label = [detail, sectionAt(start).name].filter(Boolean);
  return element(
    "li",
    { className: "excerpt" },
    element("a", { className: "place", href: readerLink(passage) }, label.join(" · ")),
    ...prose(start, end, passage.context && passage),
  );
}

function showPassages({ show, within, ...options }) {
  const { title, noun, note, brief, passages } = QUERIES[show](options);
  const chosen = passages.filter(({ start }) => !within || sectionAt(start).chapter === +within);
  const where = within && (+within ? `in chapter ${within}` : "outside the chapters");
  const list = panel.querySelector("ol");
  const showMore = () => {
    const added = chosen
      .slice(list.children.length, list.children.length + BATCH)
      .map(brief ? concordanceLine : excerpt);
    list.append(...added);
    $("#more").hidden = list.children.length === chosen.length;
    return added;
  };
  panel.querySelector("h2").textContent = title;
  panel.querySelector(".note").textContent = [counted(chosen.length, noun), where, note]
    .filter(Boolean)
    .join(" ");
  list.replaceChildren();
  showMore();
  $("#more").onclick = () => showMore()[0].querySelector("a").focus();
  if (!panel.open) panel.showModal();
  panel.scrollTop = 0;
}

panel.addEventListener("click", (event) => {
  if (event.target === panel && event.offsetX < 0) panel.close(); // on the backdrop
});
