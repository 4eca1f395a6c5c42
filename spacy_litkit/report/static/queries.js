// What lies behind each figure. A query takes a link's arguments, and gives a title and passages.
// `brief` passages are shown as the lines of a concordance.

const NEIGHBOURHOOD = 0.02; // of the book, on either side of a point on the arc
const STRONGEST = 10;
const LETTER = "[\\p{L}\\p{N}]";

const signed = (score) => (score < 0 ? "−" : "+") + Math.abs(score).toFixed(2);
const speakerAt = (offset) => names[overlapping(quotes, offset, offset + 1)[0]?.who];

/** Whether a meeting is in a range of chapters. An open range also holds what is in no chapter. */
const inRange = ({ chapter }, { first = 0, last = Infinity }) =>
  chapter >= first && chapter <= last;
const involves = ({ source, target }, name) =>
  !name || names[source] === name || names[target] === name;
const rangeOf = ({ first, last }) =>
  !+first
    ? "in the whole book"
    : +first === +last
      ? `in chapter ${first}`
      : `in chapters ${first} to ${last}`;

/** Meetings grouped by their pair, the strongest tie first. */
const tiesOf = (chosen) =>
  [...Map.groupBy(chosen, ({ source, target }) => `${source} ${target}`).values()].sort(
    (a, b) => b.length - a.length,
  );
const pairOf = ([{ source, target }]) => [names[source], names[target]];

/** The runs of words that spell a term: side by side, in one paragraph. */
function occurrences(term) {
  const [all, wanted] = [tokens(), term.split(" ")];
  const joined = (i) => /^[^\S\n]*\n?[^\S\n]*$/.test(text.slice(all[i - 1].end, all[i].start));
  const fits = (i) =>
    wanted.every((part, n) => all[i + n]?.type.term === part && (!n || joined(i + n)));
  return all.flatMap(({ start }, i) =>
    fits(i) ? { start, end: all[i + wanted.length - 1].end } : [],
  );
}

const QUERIES = {
  search({ q }) {
    const pattern = q
      .trim()
      .replace(/[\\^$.+?()[\]{}|/]/g, "\\$&")
      .replace(/['‘’]/g, "['‘’]")
      .replace(/["“”]/g, "[“”]")
      .replace(/\s+/g, "\\s+")
      .replace(/\*+/g, `${LETTER}*`);
    const found = text.matchAll(new RegExp(`(?<!${LETTER})${pattern}(?!${LETTER})`, "giu"));
    const passages = [...found]
      .filter(([match]) => match)
      .map((match) => ({ start: match.index, end: match.index + match[0].length }));
    return {
      title: `“${q}”`,
      noun: "result",
      note: "(whole words; * stands for any letters)",
      passages,
      brief: true,
    };
  },
  term: ({ term, name }) => ({
    title: `“${shown(term)}”`,
    noun: "occurrence",
    note: name && `in the speech of ${shown(name)}`,
    passages: occurrences(term).filter(({ start }) => !name || speakerAt(start) === name),
    brief: true,
  }),
  form: ({ form }) => ({
    title: `“${shown(form)}”`,
    noun: "occurrence",
    passages: tokens().filter(({ type }) => type.form === form),
    brief: true,
  }),
  tag({ label }) {
    const tag = JSON.parse($("#tag-names").text)[label];
    return {
      title: label,
      noun: "word",
      passages: tokens().filter(({ type }) => type.tag === tag),
      brief: true,
    };
  },
  stage: ({ label, step }) => ({
    title: label,
    noun: "token",
    note: "left after this stage of the filter",
    passages: tokens().filter(({ type }) => type.stages > step),
    brief: true,
  }),
  mentions: ({ name }) => ({
    title: shown(name),
    noun: "mention",
    passages: mentions.filter(({ who }) => names[who] === name),
    brief: true,
  }),
  speech: ({ name }) => ({
    title: name ? `What ${shown(name)} says` : "The dialogue",
    noun: "quote",
    passages: quotes.filter(({ who }) => !name || names[who] === name),
  }),
  meetings: ({ name, other, ...range }) => ({
    title: `${shown(name)} and ${shown(other ?? "others")}`,
    noun: "passage",
    note: rangeOf(range),
    passages: meetings.filter((m) => involves(m, name) && involves(m, other) && inRange(m, range)),
  }),
  ties: ({ name }) => ({
    title: `The ties of ${shown(name)}`,
    noun: "tie",
    note: "(the strongest first, each by its first passage)",
    passages: tiesOf(meetings.filter((meeting) => involves(meeting, name))).map((tie) => ({
      ...tie[0],
      label: `${shown(pairOf(tie).find((other) => other !== name))}, ${counted(tie.length, "meeting")}`,
    })),
  }),
  sentences: ({ low, high }) => ({
    title: low ? `Scores from ${signed(low)} to ${signed(high)}` : "Sentences",
    noun: "sentence",
    passages: sentences.filter(
      ({ score }) => !low || (score >= low && (score < high || +high === 1)),
    ),
  }),
  point({ position }) {
    const at = Math.round(position * (sentences.length - 1));
    const reach = Math.ceil(NEIGHBOURHOOD * sentences.length);
    const strongest = sentences
      .slice(Math.max(at - reach, 0), at + reach + 1)
      .filter((sentence) => sentence.score && sentence !== sentences[at])
      .sort((a, b) => Math.abs(b.score) - Math.abs(a.score));
    const here = {
      ...sentences[at],
      context: paragraphs[indexAt(paragraphs, sentences[at].start)],
    };
    return {
      title: `${Math.round(position * 100)}% through the book`,
      noun: "passage",
      note: "(the text at this point, then the strongest sentences near it)",
      passages: [here, ...strongest.slice(0, STRONGEST)],
    };
  },
};

/** The query that a mark of each chart stands for, by the id of its figure. */
const PICKS = {
  dispersion: ({ term, chapter }) => ({ show: "mentions", name: term, within: chapter ?? 0 }),
  dialogue: ({ label }) => ({ show: "speech", name: label }),
  curve: ({ position }) => ({ show: "point", position }),
  histogram: ({ low, high }) => ({ show: "sentences", low, high }),
  cloud: ({ term }) => ({ show: "term", term }),
  "phone-cloud": ({ term }) => ({ show: "term", term }),
  funnel: ({ stage, step }) => ({ show: "stage", label: stage, step }),
  frequencies: ({ label }) => ({ show: "term", term: label }),
  tags: ({ label }) => ({ show: "tag", label }),
  cumulative: ({ term }) => ({ show: "form", form: term }),
};
