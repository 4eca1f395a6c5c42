// The address holds the whole state, so Back, reloading and bookmarks all work.
// A link names a place (`view`, and where in the reader), or passages to `show` over the last one.

let place = null;

function follow(url) {
  const address = new URLSearchParams(new URL(url).hash.slice(1));
  const { view, chapter, at, to, ...query } = Object.fromEntries(address);
  const asked = Object.hasOwn(QUERIES, query.show);
  if (view === "reader") go({ view, at: at ?? startOf(chapter), ...(to && { to }) });
  else if (view || !asked || !place) go({ view: view ?? "overview" });
  history.replaceState(null, "", linkTo({ ...place, ...query }));
  if (asked) showPassages(query);
  else panel.close();
}

function go(wanted) {
  if (place && linkTo(wanted) === linkTo(place)) return;
  const views = [...document.querySelectorAll("main > section")];
  const current = views.find((section) => section.id === wanted.view) ?? views[0];
  const arrived = place && place.view !== wanted.view;
  place = wanted;
  panel.close();
  views.forEach((section, i) => {
    section.hidden = section !== current;
    $(".bar nav").children[i].ariaCurrent = section.hidden ? null : "page";
  });
  scrollTo(0, 0);
  if (arrived) current.focus({ preventScroll: true });
  if (current.id === "reader") read(wanted);
}

panel.addEventListener("close", () => panel.open || history.replaceState(null, "", linkTo(place)));
// The event has the address, which a panel that has just closed may since have replaced.
addEventListener("hashchange", ({ newURL }) => follow(newURL));
addEventListener("pick", ({ target, detail }) => {
  const query = PICKS[target.closest("figure").id](detail);
  if (query) location.hash = linkTo(query);
});
addEventListener("submit", (event) => {
  if (event.target.method === "dialog") return;
  event.preventDefault();
  if (event.target.q) location.hash = linkTo({ show: "search", q: event.target.q.value });
});
follow(location.href);
