// The book's text and annotations, and any stretch of it with its names and speech marked.

const $ = (selector) => document.querySelector(selector);
const book = JSON.parse($("#contents").text);
const { text, names } = book;
const VERSE_BREAK = "\u2028";

/** A table of columns as a list of rows. */
function rowsOf(table) {
  const keys = Object.keys(table);
  return table[keys[0]].map((_, i) => Object.fromEntries(keys.map((key) => [key, table[key][i]])));
}

const [sections, mentions, quotes, sentences, meetings, types] = [
  book.sections,
  book.mentions,
  book.quotes,
  book.sentences,
  book.meetings,
  book.types,
].map(rowsOf);
const namings = mentions.filter((mention) => mention.named);
sections.forEach((section, i) => (section.end = sections[i + 1]?.start ?? text.length));
const paragraphs = book.paragraphs.map((start, i, all) => ({
  start,
  end: all[i + 1] ?? text.length,
}));

let unpacked;
/** Each token of the story, with its type. */
function tokens() {
  let end = 0;
  return (unpacked ??= book.tokens.type.map((row, i) => {
    const [start, type] = [end + book.tokens.gap[i], types[row]];
    return { start, end: (end = start + type.size), type };
  }));
}

/** The index of the last row that starts at or before an offset, or else of the first. */
function indexAt(rows, offset) {
  let [low, high] = [0, rows.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (rows[middle].start <= offset) low = middle;
    else high = middle;
  }
  return low;
}

const sectionAt = (offset) => sections[indexAt(sections, offset)];
const overlapping = (rows, start, end) =>
  rows
    .slice(indexAt(rows, start), indexAt(rows, end) + 1)
    .filter((r) => r.start < end && r.end > start);
const linkTo = (place) => `#${new URLSearchParams(place)}`;
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const shown = (name) => name.replaceAll("'", "’");

const isDoubtful = (quote) => quote.who < 0 || quote.sure === 0;
const speakerOf = (quote) =>
  quote.who >= 0 ? shown(names[quote.who]) + (quote.sure ? "" : "?") : "Unknown";

const speech = (quote) =>
  element("span", {
    className: isDoubtful(quote) ? "speech doubtful" : "speech",
    title: "who" in quote ? speakerOf(quote) : "",
  });

// Names are too many for Tab to stop at. The cast's table has the same links.
const mention = ({ who }) =>
  element("a", {
    className: "mention",
    href: linkTo({ show: "mentions", name: names[who] }),
    title: shown(names[who]),
    tabIndex: -1,
  });

/** The nodes of a stretch of text. Each layer of spans nests in the one before it. */
function marked(start, end, highlight) {
  const layers = [
    [highlight ? [highlight] : [], () => element("mark")],
    [quotes, speech],
    [namings, mention],
  ];
  const nest = (from, to, depth) => {
    if (depth === layers.length)
      return [
        text
          .slice(from, to)
          .replace(/\s*\n\s*/g, " ")
          .replaceAll(VERSE_BREAK, "\n"),
      ];
    const [rows, wrap] = layers[depth];
    const nodes = [];
    for (const row of overlapping(rows, from, to)) {
      const [first, last, wrapper] = [Math.max(row.start, from), Math.min(row.end, to), wrap(row)];
      wrapper.append(...nest(first, last, depth + 1));
      nodes.push(...nest(from, first, depth + 1), wrapper);
      from = last;
    }
    return [...nodes, ...nest(from, to, depth + 1)];
  };
  return nest(start, end, 0);
}

/** A stretch of text as paragraphs. In each, a speaker is named where they take their turn. */
function prose(start, end, highlight) {
  return overlapping(paragraphs, start, end).flatMap((bounds) => {
    const [from, to] = [Math.max(bounds.start, start), Math.min(bounds.end, end)];
    if (!text.slice(from, to).trim()) return [];
    const className = text.slice(from, to).includes(VERSE_BREAK) ? "verse" : "";
    const paragraph = element("p", { className }, ...marked(from, to, highlight));
    paragraph.querySelectorAll(".speech").forEach((quote, i, all) => {
      if (quote.title && quote.title !== all[i - 1]?.title) quote.classList.add("turn");
    });
    return paragraph;
  });
}
