import re
import textwrap

import numpy as np
import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc, DocBin

import spacy_litkit as litkit
from spacy_litkit.annotations.source import metadata, source_offsets
from spacy_litkit.errors import LitkitError, LitkitWarning

STORY = "The ferry was late.\n\nNobody on the quay minded."
FIELDS = "Title: The Quay\n\nAuthor: Ann Onymous\n\nLanguage: English\n\n"
BANNER = "The Project Gutenberg EBook of The Quay, by Ann Onymous\n\n"
START = "*** START OF THE PROJECT GUTENBERG EBOOK THE QUAY ***\n\n"
END = "\n\n*** END OF THE PROJECT GUTENBERG EBOOK THE QUAY ***\n\n"
LICENCE = "Project Gutenberg eBooks may be copied on terms\nthat run to many pages.\n\n" * 20
SMALL_PRINT = "*END*THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*Ver.04.29.93*END*\n\n"
BOOK = BANNER + FIELDS + START + STORY + END + LICENCE


def cleaner(**config):
    nlp = spacy.blank("en")
    nlp.add_pipe("litkit_cleaner", config=config)
    return nlp


@pytest.fixture(scope="module")
def clean():
    return cleaner()


@pytest.mark.parametrize(
    ("head", "foot"),
    [
        (BANNER + FIELDS + START, END + LICENCE),
        (START, END),
        (
            "***START OF THIS PROJECT GUTENBERG EBOOK THE\nQUAY***\n\n",
            "\n\nEnd of Project Gutenberg's The Quay, by\nAnn Onymous" + END + LICENCE,
        ),
        (LICENCE + SMALL_PRINT, "\n\nEnd of The Project Gutenberg Etext of The Quay\n"),
        (LICENCE + SMALL_PRINT + "This etext was typed by a friend.\n\n", ""),
        (START, END + LICENCE + SMALL_PRINT),
        (
            "A Project Gutenberg of Australia eBook\n\n" + FIELDS + LICENCE,
            "\n\nEnd of this Project Gutenberg of Australia eBook\nThe Quay\n\n" + LICENCE,
        ),
        ("Project Gutenberg Australia\n\n" + FIELDS, "\n\nProject Gutenberg Australia\n"),
        (START + "Produced by A. Friend and the Online\nDistributed Proofreading Team\n\n", END),
        (LICENCE + SMALL_PRINT, "\n\nThat was a Project Gutenberg Etext.\n"),
        (START + "Note: Project Gutenberg also has an HTML version\n  of this file.\n\n", END),
        (START + "Original text scanned and corrected by A. Friend.\n\n", END),
        (START + "With thanks to A. Friend for proofing.\n\n", END),
        (BANNER + 'The "legal small print" is now at the end of this file.\n\n', END),
        (START, "\n\nEnd of\nProject Gutenberg's The Quay" + END),
        (START, END + LICENCE + "Write to us at the college.\n\n" * 20 + SMALL_PRINT),
        (START + "Transcriber's Note:\n\nThe spelling is left as it was.\n\n", END),
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_every_generation_of_header_and_footer_goes(clean, head, foot, line_end):
    assert clean((head + STORY + foot).replace("\n", line_end)).text == STORY


def test_books_in_one_file_all_stay(clean):
    assert clean(BOOK * 3).text == "\n\n".join([STORY] * 3)


def test_text_after_the_licence_stays(clean):
    sequel = "\n\n".join([STORY] * 30)
    assert clean(BOOK + sequel).text == f"{STORY}\n\n{sequel}"


def test_licence_blocks_inside_the_text_go(clean):
    block = "\n\n<<THIS ELECTRONIC VERSION OF THE WORKS IS\nCOPYRIGHT 1990.>>\n\n"
    assert clean(block.join([STORY] * 3)).text == "\n\n".join([STORY] * 3)


def test_a_missing_end_marker_is_reported(clean):
    with pytest.warns(LitkitWarning, match="no end marker"):
        assert clean(START + STORY).text == STORY


def test_a_file_of_boilerplate_alone_is_reported(clean):
    with pytest.warns(LitkitWarning, match="nothing but boilerplate"):
        assert len(clean(START + END)) == 0


@pytest.mark.parametrize(
    "text",
    [
        "Produced by a small studio, the film is a delight.",
        "Project Gutenberg is where I found it.\n\nI liked it.",
        "See rows[1] of my_table, or #4.",
        "[Illustration: never closed\n\nThe ferry was late.",
        "The end of the Project Gutenberg talk was dull.\n\nWe left early.",
    ],
)
def test_other_texts_come_through_whole(clean, text):
    assert clean(text).text == text


def test_markup_goes_and_is_listed(clean):
    raw = (
        f"{START}The ferry[1] was\n\n[Illustration: A boat [_1890_]]\n\nlate.\n\n"
        f"[Footnote 1: A steamer.]\n\nNobody on the quay minded.{END}"
    )
    doc = clean(raw)
    assert doc.text == STORY
    removed = litkit.table(next(DocBin(docs=[doc]).get_docs(clean.vocab)), "removed")
    assert list(removed.reason) == ["header", "footnote", "illustration", "footnote", "footer"]
    assert [raw[row.start : row.end] for row in removed.itertuples()] == list(removed.text)
    assert list(litkit.table(clean(""), "removed").dtypes) == list(removed.dtypes)


def test_boilerplate_can_be_kept():
    doc = cleaner(strip_boilerplate=False)(BOOK)
    assert "START OF" in doc.text
    assert litkit.table(doc, "removed").empty
    assert metadata(doc)["title"] == "The Quay"


@pytest.mark.parametrize(
    "raw", [BOOK, f"---\ntitle: 'The Quay'\nAuthor: Ann Onymous\nlang: English\n---\n\n{STORY}"]
)
def test_metadata(clean, raw):
    doc = clean(raw)
    assert doc.text == STORY
    assert metadata(doc) == {"title": "The Quay", "author": "Ann Onymous", "language": "English"}


def test_another_language_is_warned_of(clean):
    with pytest.warns(LitkitWarning, match="French.*English"):
        clean(BOOK.replace("English", "French"))


@pytest.mark.parametrize(
    ("raw", "expected"),
    [
        ("“Don’t,” he said--twice.", '"Don\'t," he said—twice.'),
        ("It was _very_ cold, *un*kindly so.", "It was very cold, *un*kindly so."),
        ("It was **very** cold and _un_kind.", "It was very cold and unkind."),
        ("Mr. B---- left – or fled - in 1820–21…", "Mr. B— left — or fled — in 1820-21..."),
        ("\ufeff A well-\nknown\tfer\xadry\xa0boat. ", "A well-known ferry boat."),
        ("E\u0301mile’s cafe\u0301", "Émile's café"),
        ("I saw Mr.\nThorne at the gate.", "I saw Mr. Thorne at the gate."),
        ("# The Quay\nIt was\nlate.", "The Quay\n\nIt was late."),
    ],
)
def test_typography(clean, raw, expected):
    assert clean(raw).text == expected


PARAGRAPHS = [
    "CHAPTER I",
    "The ferry was late again, and the people on the quay had begun to talk of walking round "
    "by the bridge, which was nine miles off and had been shut since the floods of the spring.",
    '"Is it coming?"',
    "Nobody knew, for the fog lay so thick upon the water that the far bank might have been "
    "taken away in the night, and the boat and the boatman and his dog along with it.",
]


@pytest.mark.parametrize(
    "raw",
    [
        "\n".join(PARAGRAPHS),
        "\r".join(PARAGRAPHS),
        "\n".join("\t" + paragraph for paragraph in PARAGRAPHS),
        "\n \n\n".join(textwrap.fill(paragraph) for paragraph in PARAGRAPHS),
        "\n".join(textwrap.fill(paragraph, initial_indent="   ") for paragraph in PARAGRAPHS),
    ],
)
def test_paragraphs_however_they_are_saved(clean, raw):
    assert clean(raw).text == "\n\n".join(PARAGRAPHS)


def test_an_indent_opens_a_paragraph_below_a_full_line(clean):
    dateline = "Written on board the ferry at the quay, in the fog of the spring"
    paragraphs = [*PARAGRAPHS, dateline, "CHAPTER II", *PARAGRAPHS[1:]]
    raw = "\n".join(textwrap.fill(paragraph, initial_indent="   ") for paragraph in paragraphs)
    assert clean(raw).text == "\n\n".join(paragraphs)


@pytest.mark.parametrize("raw", ["\n" * 200_000 + "Late.", "[Footnote " * 5000, "* _ " * 20_000])
def test_degenerate_texts_keep_their_words(clean, raw):
    assert re.findall("[A-Za-z]+", clean(raw).text) == re.findall("[A-Za-z]+", raw)


def test_an_annotated_doc_is_refused():
    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    nlp.add_pipe("litkit_cleaner")
    with pytest.raises(LitkitError, match="first=True"):
        nlp(STORY)


def test_context_user_data_and_cats_are_carried_over(clean):
    doc = Doc(clean.vocab, words=["Late", "--", "again"], user_data={"shelf": 4})
    doc.cats["sad"] = 1.0
    [(cleaned, context)] = clean.pipe([(doc, "id")], as_tuples=True)
    assert (cleaned.user_data, cleaned.cats, context) == ({"shelf": 4}, {"sad": 1.0}, "id")


PIECES = ["ferry", "Quay", "é", "9", " ", "  ", "\n", "\n\n", "\r\n", "\t", "\xa0", "\u2028", "\0"]
PIECES += ["_", "*", "-", "--", "—", "–", "…", "’", "“", ".", "# ", "\ufeff", "\u2003"]
bodies = st.lists(st.sampled_from(PIECES), max_size=40).map("".join)


def letters(text):
    return "".join(filter(str.isalnum, text))


@given(bodies, st.booleans())
def test_no_word_is_lost_and_offsets_lead_back(clean, body, wrapped):
    body = f"Late {body}"
    raw = START + body + END if wrapped else body
    doc = clean(raw)
    assert letters(doc.text) == letters(body)
    for token, start, end in zip(doc, *source_ranges(doc), strict=True):
        assert letters(raw[start:end]) == letters(token.text)


def source_ranges(doc):
    tokens = np.arange(len(doc))
    return source_offsets(doc, tokens, tokens + 1)


@given(bodies | st.text())
def test_the_only_white_space_is_one_space_or_one_break(clean, raw):
    assert re.fullmatch(r"(\S+(( |\n\n)\S+)*)?", clean(raw).text)


@pytest.mark.parametrize("dash", ["—", "--", "----", "——"])
def test_a_dash_leads_back_to_all_its_characters(dash):
    text = f"so{dash}but"
    tokens = litkit.table(cleaner()(text), "tokens")
    assert list(tokens.text) == ["so", "—", "but"]
    assert text[tokens.start[1] : tokens.end[1]] == dash


def test_fields_at_the_top_of_a_plain_text_are_its_metadata():
    doc = cleaner()(FIELDS + STORY)
    assert metadata(doc) == {"title": "The Quay", "author": "Ann Onymous", "language": "English"}
    assert doc.text.endswith(STORY)


def test_an_endless_run_without_spaces_is_cut_into_tokens_and_stays_whole():
    text = f"It read {'ab' * 500} and {'(!' * 500} in all."
    doc = cleaner()(text)
    assert doc.text == text
    assert max(map(len, doc)) == 100
