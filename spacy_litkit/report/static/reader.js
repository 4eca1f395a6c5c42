// The book, a chapter at a time.

const chapterChoice = $("#reader-controls").elements.section;
let reading = sections.find((section) => section.chapter) ?? sections[0];

/** Where the chapter with that number starts, or else the one that was last open. */
const startOf = (number) => (sections.find(({ chapter }) => chapter === +number) ?? reading).start;

/** Open the chapter that holds the offset `at`, and highlight from there up to `to`. */
function read({ at, to }) {
  reading = sectionAt(+at);
  const highlight = to && { start: +at, end: +to };
  const { start, body, end } = reading;
  const untitled = reading.chapter && sections.length > 1 ? [reading.name] : [];
  const heading = body > start ? marked(start, body, highlight) : untitled;
  $("#reader article").replaceChildren(
    element("h2", {}, ...heading),
    ...prose(body, end, highlight),
  );

  const index = (chapterChoice.selectedIndex = sections.indexOf(reading));
  for (const [rel, section] of [
    ["prev", sections[index - 1]],
    ["next", sections[index + 1]],
  ]) {
    const href = linkTo({ view: "reader", at: section?.start });
    Object.assign($(`#reader [rel=${rel}]`), {
      hidden: !section,
      href,
      textContent: section?.name,
    });
  }
  const found = $("#reader mark");
  found?.setAttribute("tabindex", -1);
  found?.scrollIntoView({ block: found.offsetHeight > innerHeight / 2 ? "start" : "center" });
  found?.focus({ preventScroll: true });
}

chapterChoice.addEventListener("change", () => {
  location.hash = linkTo({ view: "reader", at: sections[chapterChoice.selectedIndex].start });
});
