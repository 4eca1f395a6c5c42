import json
import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import spacy_litkit as litkit
from spacy_litkit.annotations.chapters import in_body
from spacy_litkit.errors import LitkitError, LitkitWarning
from spacy_litkit.text.cleaning import clean
from spacy_litkit.text.outline import find_outline
from tests.support import blank_with

PROSE = " ".join(["The ferry was late, and the people on the quay talked of walking round."] * 5)
TEXT = "\n\n".join([PROSE] * 4)


def pipeline(cleaner=True, **config):
    first = ["cleaner"] if cleaner else []
    return blank_with(*first, "chapters", **config)


@pytest.fixture(scope="module", params=[True, False], ids=["cleaned", "raw"])
def find(request):
    return pipeline(request.param)


def book(*paragraphs):
    """Each `...` stands for a chapter's text."""
    return "\n\n".join(TEXT if paragraph is ... else paragraph for paragraph in paragraphs)


def under(*headings):
    return book(*(piece for heading in headings for piece in (heading, ...)))


def column(doc, name, table="chapters"):
    return [value if isinstance(value, str) else None for value in litkit.table(doc, table)[name]]


def story_words(doc):
    return sum(token.is_alpha for token, inside in zip(doc, in_body(doc), strict=True) if inside)


WORDS = len(TEXT.split())


@pytest.mark.parametrize(
    ("headings", "title"),
    [
        (["CHAPTER I.", "CHAPTER II.", "CHAPTER THE LAST"], None),
        (["Chapter Twenty", "Chapter Twenty-One", "Chapter 22"], None),
        (["CHAP. I.--The Ford.", "CHAP. II.--The Mill.", "CHAP. IV.--Home."], "The Ford"),
        (["CHAPTER 1\nThe Ford", "CHAPTER 2\nThe Mill"], "The Ford"),
        (["I\n\nTHE FORD", "II\n\nTHE MILL", "III\n\nHOME"], "THE FORD"),
        (["1. The ford", "2. The mill", "3. Home"], "The ford"),
        (["I. The Ford", "II. The Mill", "III.", "IV. Home"], "The Ford"),
        (["ONE", "TWO", "THREE"], None),
        (["[ 1 ]", "[ 2 ]"], None),
        (["_Stave I_", "_Stave II_"], None),
        (["FIRST ACT", "SECOND ACT"], None),
        (["Inferno: Canto I", "Inferno: Canto II"], None),
        (["Chapter 1.I.", "Chapter 1.II.", "Chapter 2.I."], None),
        (["THE RAMBLER No. 1", "THE RAMBLER No. 2"], None),
        (["CHAPTER I", "CHAPTEE II", "CHAPTER III"], None),
        (["TALE I. THE FORD", "TALE II. THE MILL", "III. HOME", "IV. AWAY"], "THE FORD"),
        (["Letter 1", "Letter 2", "Chapter 1", "Chapter 2", "Chapter 3"], None),
        (["PROLOGUE", "I", "II", "EPILOGUE"], "PROLOGUE"),
        (["THE FORD", "THE LAST NIGHT", "THE END"], "THE FORD"),
        (["ONE FINE DAY", "TWO BRIDGES", "HOME", "NOTES OF A TRAMP"], "ONE FINE DAY"),
        (["I GO TO SEA", "THE MILL", "HOME"], "I GO TO SEA"),
        (["THE FORD", '"THE MILL"', "HOME"], "THE FORD"),
        (["ONE\nFORD", "TWO\nTHREE MILLS", "THREE\nHOME"], "FORD"),
        (["LECTURE I", "LECTURES II AND III", "LECTURE IV"], None),
        (["# The Ford", "# A note on mills", "# Home"], "The Ford"),
        (["### Chapter 1", "### Chapter 2"], None),
    ],
)
def test_styles_of_heading(find, headings, title):
    raw = under(*headings)
    doc = find(raw)
    chapters = litkit.table(doc, "chapters")
    assert list(chapters.number) == list(range(1, len(headings) + 1))
    assert column(doc, "title")[0] == title
    assert list(chapters.words) == [WORDS] * len(headings)
    assert raw[chapters.end.iloc[0] :].lstrip().startswith(headings[1])


def test_a_heading_with_no_blank_line_below(find):
    doc = find(f"CHAPTER I\n{PROSE[:60]}\n{PROSE[60:]}\n\n{TEXT}\n\n" + under("CHAPTER II"))
    assert column(doc, "heading") == ["CHAPTER I", "CHAPTER II"]
    assert story_words(doc) >= 2 * WORDS + len(PROSE.split())


@pytest.mark.parametrize(
    "contents",
    [
        "CONTENTS\n\nCHAPTER I. The Ford\nCHAPTER II. The Mill\nCHAPTER III. Home",
        "Contents\n\nCHAPTER I. The Ford\n\nCHAPTER II. The Mill\n\nCHAPTER III. Home",
        "CHAPTER I.\n\nThe Ford\n\nCHAPTER II.\n\nThe Mill\n\nCHAPTER III.\n\nHome",
        "CONTENTS\n\nI. The Ford . . . 1\n\nII. The Mill . . . 9\n\nIII. Home . . . 17",
    ],
)
@pytest.mark.parametrize("form", ["CHAPTER {}. {}", "{}\n\n{}"])
def test_a_contents_list_is_front_matter(find, contents, form):
    titles = ["The Ford", "The Mill", "Home"]
    headings = map(form.format, ["I", "II", "III"], titles)
    doc = find(book("THE QUAY", contents, under(*headings)))
    assert column(doc, "title") == titles
    assert story_words(doc) == 3 * WORDS


def test_the_contents_list_tells_titles_from_notices(find):
    contents = "CONTENTS\n\nThe ford        1\nThe mill        9"
    doc = find(book("THE QUAY", contents, under("The ford", "NO BATHING", "The mill")))
    assert column(doc, "title") == ["The ford", "The mill"]


@pytest.mark.parametrize(
    ("headings", "parts"),
    [
        (["PART I\n\nEbb\n\nI", "II", "PART II\n\nFlood\n\nI"], ["PART I Ebb", "PART II Flood"]),
        (["BOOK ONE\n\nChapter 1", "Chapter 2", "BOOK TWO\n\nChapter 3"], ["BOOK ONE", "BOOK TWO"]),
        (["ACT I. SCENE 1.", "SCENE 2.", "ACT II. SCENE 1."], ["ACT I", "ACT II"]),
        (["# Ebb\n\n## Ford", "## Mill", "# Flood\n\n## Home"], ["Ebb", "Flood"]),
        (["## Part 1\n\n### 1", "### 2", "## Part 2\n\n### 3"], ["Part 1", "Part 2"]),
    ],
)
def test_parts(find, headings, parts):
    doc = find(under(*headings))
    assert column(doc, "part") == [parts[0], *parts]
    assert story_words(doc) == 3 * WORDS


def test_titled_chapters_within_numbered_parts(find):
    titles = ["FORD", "MILL", "HOME", "QUAY", "WEIR", "LOCK"]
    doc = find(book("FIRST PART", under(*titles[:3]), "SECOND PART", under(*titles[3:])))
    assert column(doc, "title") == titles
    assert column(doc, "part") == ["FIRST PART"] * 3 + ["SECOND PART"] * 3


def test_sections_stanzas_and_mentions_are_not_chapters(find):
    poem = "I.\n\nThe tide is out.\n\nII.\n\nThe tide is in.\n\nIII.\n\nThe tide is out."
    mention = "Chapter two was dull, she thought."
    assert len(find(book(..., ..., poem, ..., mention, ...)).spans["chapters"]) == 1
    doc = find(under("CHAPTER I\n\nI", "II", "CHAPTER II\n\nI", "II"))
    assert column(doc, "heading") == ["CHAPTER I", "CHAPTER II"]


@pytest.mark.parametrize(
    "sections",
    [
        [["I", "II", "III", "IV"]] * 5,
        [["I", "II", "III", "IV", "V"], [], [], [], []] * 2,
        [["CHAPTER I", "CHAPTER II"], [], ["CHAPTER I", "CHAPTER II"], []],
        [["PART I", "PART II"], [], ["PART I", "PART II"], []],
    ],
)
@pytest.mark.parametrize("number", ["", "{}. "])
def test_numbered_sections_within_stories(find, sections, number):
    titles = [f"THE {letter}ORD" for letter in "BCDFGHJKLM"[: len(sections)]]
    stories = [
        book(f"\n\n\n{number.format(n)}{title}", under(*own) or book(..., ...))
        for n, (title, own) in enumerate(zip(titles, sections, strict=True), 1)
    ]
    assert column(find(book(*stories)), "title") == titles


def test_short_scenes_at_the_end_of_an_act(find):
    first = book("ACT I", under("SCENE I"), ..., ..., "SCENE II", "Exit.", "SCENE III", "Exit.")
    doc = find(book(first, "ACT II", under("SCENE I", "SCENE II")))
    assert column(doc, "part") == ["ACT I"] * 3 + ["ACT II"] * 2


def test_a_play_with_a_preface_longer_than_itself(find):
    preface = under("PREFACE", "ON FERRIES", "ON FOG", "ON WAITING", "ON BRIDGES")
    doc = find(book(preface, under("ACT I", "ACT II", "ACT III")))
    assert column(doc, "heading") == ["ACT I", "ACT II", "ACT III"]


def test_a_chapter_quoted_within_another(find):
    doc = find(under("CHAPTER I", "CHAPTER II", "CHAPTER I", "CHAPTER III"))
    assert column(doc, "heading") == ["CHAPTER I", "CHAPTER II", "CHAPTER III"]


def test_a_heading_and_its_title_within_a_picture(find):
    doc = find(under("[Illustration: CHAPTER I\n\nFORD]", "[Illustration: CHAPTER II\n\nMILL]"))
    assert column(doc, "title") == ["FORD", "MILL"]


def test_the_entries_of_a_diary():
    dates = [f"May {day}th" for day in range(4, 14)]
    doc = pipeline()(book(*(f"{date}.--{TEXT}" for date in dates)))
    assert column(doc, "title") == dates
    assert story_words(doc) == len(dates) * WORDS


def test_signatures_and_notices_are_not_titles(find):
    doc = find(book(under("THE FORD"), "Yours Truly", "A. FRIEND", ..., under("THE MILL", "HOME")))
    assert column(doc, "title") == ["THE FORD", "THE MILL", "HOME"]
    doc = find(book("THE QUAY", "by Ann Onymous", ..., "NO BATHING", ...))
    assert column(doc, "heading") == [None]


def test_stories_with_their_authors_below(find):
    titles = ["THE FORD", "THE MILL", "HOME"]
    contents = "\n".join(f"{title}    Ann Onymous" for title in titles)
    stories = under(*(f"\n\n\n{title}\n\nBY ANN ONYMOUS" for title in titles))
    assert column(find(book("CONTENTS", contents, stories)), "title") == titles


@pytest.mark.parametrize(
    ("front", "back"),
    [
        (book("INTRODUCTION", under("I", "II")), ""),
        ("", book("APPENDIX", under("I", "II"))),
        ("", book("THE QUAY SERIES", "12mo. Cloth. 60 cents a volume.", PROSE)),
    ],
    ids=["introduction", "appendix", "advertisement"],
)
def test_matter_around_numbered_chapters(find, front, back):
    doc = find(book(front, under("I", "II", "III", "IV"), back))
    assert column(doc, "heading") == ["I", "II", "III", "IV"]
    assert story_words(doc) == 4 * WORDS


def test_a_part_after_notes_is_story(find):
    doc = find(book(under("I", "II", "III"), "NOTES", PROSE, "PART II", under("I", "II")))
    assert len(doc.spans["chapters"]) == 5


def test_notes_by_title_are_back_matter(find):
    titles = ["THE FORD", "THE MILL", "HOME"]
    doc = find(book(under(*titles), "NOTES AND REFERENCES", under(*titles[:2])))
    assert column(doc, "title") == titles
    assert story_words(doc) == 3 * WORDS


def test_a_long_letter_is_no_dedication(find):
    doc = find(book("THE QUAY", "To Ann Onymous", *[...] * 4, under("I", "II", "III", "IV", "V")))
    assert story_words(doc) == 9 * WORDS


def test_front_and_back_matter(find):
    front = book("THE QUAY", "By Ann Onymous", "PREFACE", PROSE)
    doc = find(book(front, under("I", "II", "III"), "THE END", "### Endnotes", PROSE))
    assert column(doc, "kind", "matter") == ["front", "front", "back", "back"]
    assert column(doc, "title", "matter") == [None, "PREFACE", "THE END", "Endnotes"]
    assert story_words(doc) == 3 * WORDS
    assert list(litkit.table(find(""), "matter").dtypes) == list(litkit.table(doc, "matter").dtypes)


def test_notes_by_chapter_are_back_matter(find):
    notes = book("NOTES", "CHAPTER I", PROSE, "CHAPTER II", PROSE, "CHAPTER III", PROSE)
    doc = find(book(under("CHAPTER I", "CHAPTER II", "CHAPTER III"), notes))
    assert list(litkit.table(doc, "chapters").words) == [WORDS] * 3


def test_an_opening_with_no_heading_is_story(find):
    doc = find(book("THE QUAY", ..., under("I", "II", "III")))
    assert column(doc, "heading") == ["I", "II", "III"]
    assert story_words(doc) == 4 * WORDS


@pytest.mark.parametrize(
    "text",
    [
        "I",
        "Chapter 3",
        "The End",
        "A GREAT FILM",
        "1. It is long.\n\n2. It is dull.\n\nAvoid it.",
        "Chapter 3 is the best.\n\nI loved it.",
        "To the River\nI Go at Dawn",
        "Terrible Service\n\nBy Friday we had left.\n\nNever again.",
        "Preface\n\nIt was late.",
    ],
)
def test_a_short_text_is_one_chapter_and_all_story(find, text):
    doc = find(text)
    assert len(doc.spans["chapters"]) == 1
    assert in_body(doc).all()


def test_pattern():
    raw = book(
        "Day 1: Out", "Day 2: Back", "A LOG", under("Day 1: Out", "CHAPTER I", "Day 2: Back")
    )
    doc = pipeline(pattern=r"Day \d+: (?P<title>.*)")(raw)
    assert column(doc, "title") == ["Out", "Back"]


def test_a_pattern_that_matches_nothing_is_reported():
    with pytest.warns(LitkitWarning, match="No heading matches"):
        assert len(pipeline(pattern="Night")(TEXT).spans["chapters"]) == 1


def test_length():
    doc = pipeline(length=200)(book("PREFACE", PROSE, under("I", "II")))
    assert list(litkit.table(doc, "chapters").words) == [200, 200, 2 * WORDS - 400]


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"pattern": "("}, "not a regular expression"),
        ({"length": 0}, "1 word or more"),
        ({"pattern": "Day", "length": 9}, "not both"),
    ],
)
def test_bad_settings(config, message):
    with pytest.raises(LitkitError, match=message):
        pipeline(**config)


def test_the_header_of_a_raw_doc_is_matter():
    cleaned, raw = pipeline()(litkit.sample()), pipeline(cleaner=False)(litkit.sample())
    assert list(litkit.table(raw, "chapters").start) == list(
        litkit.table(cleaned, "chapters").start
    )
    assert not any(in_body(raw)[token.i] for token in raw if token.lower_ == "gutenberg")


PIECES = ["CHAPTER I", "CHAPTER II", "I", "II", "2. Mill", "PART I", "PART II", "ACT I. SCENE 1"]
PIECES += ["THE FORD", "CONTENTS", "PREFACE", "NOTES", "THE END", "EPILOGUE", "by", "# A", "## B"]
PIECES += ["It was late.", PROSE, "\n", "* * *", "[Illustration]"]


@given(st.lists(st.tuples(st.sampled_from(PIECES), st.sampled_from(["\n", "\n\n"])), max_size=25))
def test_chapters_and_matter_never_overlap(find, pieces):
    doc = find("".join(piece + gap for piece, gap in pieces))
    spans = sorted((s.start, s.end) for key in ("chapters", "matter") for s in doc.spans[key])
    assert all(start < end for start, end in spans)
    assert all(a[1] <= b[0] for a, b in zip(spans, spans[1:], strict=False))  # noqa: RUF007
    assert not any(in_body(doc)[span.start : span.end].any() for span in doc.spans["matter"])


def test_real_books(data):
    for label in json.loads((data / "gutenberg/labels.json").read_text("utf-8")):
        raw = litkit.read(data / "gutenberg" / label["file"])
        cleaned = clean(raw)
        assert not re.search("(?i)project gutenberg", cleaned.text), label["file"]
        starts = np.array([c.start for c in find_outline(cleaned.text, cleaned.lines).chapters])
        lines = {raw.count("\n", 0, start) + 1 for start in cleaned.offsets.starts(starts)}
        if label["chapter_lines"]:
            assert lines - set(label["optional_lines"]) == set(label["chapter_lines"]), label[
                "file"
            ]
        else:
            assert len(lines) == 1, label["file"]
