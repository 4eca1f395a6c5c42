// The book, a chapter at a time.

const chapterChoice = $("#reader-controls").elements.section;
let reading = sections.find((section) => section.chapter) ?? sections[0];

/** Open the chapter with that number, or the one that holds the passage from `at` to `to`. */
function read({ chapter, at, to }) {
  if (at) reading = sectionAt(+at);
  if (chapter) reading = sections.find((section) => section.chapter === +chapter) ?? reading;
  const highlight = to && { start: +at, end: +to };
  const { start, body, end } = reading;
  const untitled = reading.chapter && sections.length > 1 ? [reading.name] : [];
  const heading = body > start ? marked(start, body, highlight) : untitled;
  $("#reader article").replaceChildren(element("h2", {}, ...heading), ...prose(body, end, highlight));

  const index = (chapterChoice.selectedIndex = sections.indexOf(reading));
  for (const [rel, section] of [["prev", sections[index - 1]], ["next", sections[index + 1]]]) {
    const href = linkTo({ view: "reader", at: section?.start });
    Object.assign($(`#reader [rel=${rel}]`), { hidden: !section, href, textContent: section?.name });
  }
  const found = $("#reader mark");
  found?.setAttribute("tabindex", -1);
  found?.scrollIntoView({ block: found.offsetHeight > innerHeight / 2 ? "start" : "center" });
  found?.focus({ preventScroll: true });
}

chapterChoice.addEventListener("change", () => {
  location.hash = linkTo({ view: "reader", at: sections[chapterChoice.selectedIndex].start });
});
