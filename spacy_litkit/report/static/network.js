// The network's controls, and the table of ties that follows them.

const LISTED_TIES = 15;
const controls = $("#network-controls")?.elements;

function chosenRange() {
  const { first, last } = controls;
  const whole = first.value === first.min && last.value === last.max;
  return { first: whole ? 0 : +first.value, last: +last.value };
}

const tieQuery = (name, other) => ({ show: "meetings", name, other, ...chosenRange() });

function listTies() {
  const [range, focus] = [chosenRange(), controls.who.value];
  const chosen = meetings.filter((meeting) => inRange(meeting, range) && involves(meeting, focus));
  const ties = tiesOf(chosen);
  const rows = ties.slice(0, focus ? undefined : LISTED_TIES).map((tie) => {
    const pair = pairOf(tie);
    const link = element("a", { href: linkTo(tieQuery(...pair)) }, shown(pair.join(" and ")));
    return element(
      "tr",
      {},
      element("td", {}, link),
      element("td", { className: "numeric" }, tie.length),
    );
  });
  $("#ties").replaceChildren(...rows);
  $("#ties-note").textContent = `Of ${counted(ties.length, "tie")} ${rangeOf(range)}.`;
}

async function updateNetwork({ target }) {
  const { first, last, who, firstShown, lastShown } = controls;
  if (+first.value > +last.value) first.value = last.value = target.value;
  [firstShown.value, lastShown.value] = [first.value, last.value];
  listTies();
  const view = await viewOf($("#graph"));
  for (const [name, value] of Object.entries({ ...chosenRange(), focus: who.value }))
    view.signal(name, value);
  await view.runAsync();
}

PICKS.graph = ({ source, target, character }) => {
  if (!character) return tieQuery(source, target);
  controls.who.value = controls.who.value === character ? "" : character;
  updateNetwork({});
};

if (controls) {
  $("#network-controls").addEventListener("input", updateNetwork);
  listTies();
}
