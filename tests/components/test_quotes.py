import pytest
from hypothesis import given
from hypothesis import strategies as st

import spacy_litkit as litkit
from tests.support import blank_with

LONG = "The roads are bad and the inn is worse. " * 25


def build(*, cleaner, **config):
    first = ["cleaner"] if cleaner else []
    return blank_with(*first, "quotes", **config)


@pytest.fixture(scope="module", params=[True, False], ids=["cleaned", "raw"])
def pipeline(request):
    return build(cleaner=request.param)


@pytest.fixture(params=["“”‘’", "\"\"''", "‘’“”", "''\"\""])
def restyle(request):
    """Retype text written with <outer> and {inner} marks in each style of marks."""
    return lambda text: text.translate(str.maketrans("<>{}", request.param))


def speech(nlp, text):
    quotes = litkit.table(nlp(text), "quotes")
    return [text[start:end] for start, end in zip(quotes.start, quotes.end, strict=True)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("<No,> sighed Meg. <Not today.>", ["<No,>", "<Not today.>"]),
        (
            "<’Tis the boys’ boat, an’ I won’t sell,> said Ned.",
            ["<’Tis the boys’ boat, an’ I won’t sell,>"],
        ),
        ("<He said {Go home,} and left,> said Meg.", ["<He said {Go home,} and left,>"]),
        ("<{Go,} he told me.>", ["<{Go,} he told me.>"]),
        ("They reached the so-called <castle> at noon.", []),
        ("She had read <The Old Mill> twice. <Dull,> she said.", ["<Dull,>"]),
        ("He said <no> and left.", ["<no>"]),
        ("<Well> — he paused — <perhaps.>", ["<Well>", "<perhaps.>"]),
        ("<No, sir> said Meg, <not now.>", ["<No, sir>", "<not now.>"]),
        ("<I never—> She stopped.", ["<I never—>"]),
        ("<Good night>, said Meg.", ["<Good night>"]),
        ("<It was\nvery cold,> said Meg.", ["<It was\nvery cold,>"]),
        ("<First part.\n\n<Second part.>\n\nShe left.", ["<First part.", "<Second part.>"]),
        ("Come in,> said Meg. <Sit.>", ["Come in,>", "<Sit.>"]),
        ("The boys’ boat was goin’ out, and ’twas late.", []),
    ],
)
def test_every_style_of_marks_gives_the_same_speech(pipeline, restyle, text, expected):
    assert speech(pipeline, restyle(text)) == [restyle(quote) for quote in expected]


@pytest.mark.parametrize(
    "spoilt", ["<Wait, said Tom.", "It was 5> wide.", "Then > it <", "<", "<<<"]
)
def test_a_stray_mark_spoils_only_its_paragraph(pipeline, restyle, spoilt):
    found = speech(pipeline, restyle(f"<One.>\n\n{spoilt}\n\nHe left.\n\n<Two,> said Meg."))
    assert (found[0], found[-1]) == (restyle("<One.>"), restyle("<Two,>"))
    assert not any("left" in quote for quote in found)


@pytest.mark.parametrize("dash", ["—", "--"])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("~Where to? he asked.", ["~Where to?"]),
        ("~Home, said Meg. It is late.\n\n~Very well.", ["~Home,", "It is late.", "~Very well."]),
        ("~We go, said old Ned, for it is late.", ["~We go,", "for it is late."]),
        ("~Go, Meg said, turning away.", ["~Go,"]),
        ("It ended well.\n\n~A Traveller", []),
    ],
)
def test_a_dash_can_open_speech(pipeline, dash, text, expected):
    found = speech(pipeline, text.replace("~", dash))
    assert found == [quote.replace("~", dash) for quote in expected]


@pytest.mark.parametrize(
    "letter",
    [
        "The note ran as follows:\n\n<Come at once.>",
        f"<My dear Meg,>\n\n<{LONG}\n\n<Write soon.>\n\n<Yours ever,>\n\n<Tom.>",
        f"She opened the letter.\n\n<{LONG}>",
        "<The roads are bad,> he wrote, <and the inn is worse.>",
    ],
)
def test_letters_are_not_speech(pipeline, restyle, letter):
    assert speech(pipeline, restyle(f"{letter}\n\n<Poor Tom!>")) == [restyle("<Poor Tom!>")]


def test_speech_about_a_letter_is_speech(pipeline):
    assert speech(pipeline, f"He put down the letter and said:\n\n“{LONG}.”") == [f"“{LONG}.”"]


@pytest.mark.parametrize("sequel", ["“Your aunt is gone, then?”", "CHAPTER XII."])
def test_a_long_story_is_speech_whatever_follows_it(pipeline, sequel):
    assert speech(pipeline, f"“{LONG}.”\n\n{sequel}")[0] == f"“{LONG}.”"


def test_a_play_speaks_after_its_labels(pipeline):
    text = "MEG.\nWho calls?\n\nTOM.\n[Aside.] Not I.\n\nMEG.\nCome [beckons] in.\n\nTOM.\nNo."
    assert speech(pipeline, text) == ["Who calls?", "Not I.", "Come", "in.", "No."]


def test_headings_are_not_labels(pipeline):
    assert speech(pipeline, "NOTE. One thing.\n\nIt rained.\n\nNOTE. Another thing.") == []


def test_each_book_of_a_collection_keeps_its_convention(pipeline):
    text = "“Yes,” said Meg.\n\n" * 400 + "‘No,’ said Tom.\n\n" * 400
    found = speech(pipeline, text)
    assert found.count("“Yes,”") >= 399
    assert found.count("‘No,’") >= 399


@pytest.mark.parametrize(
    ("marks", "expected"), [("double", ["“One.”"]), ("single", ["‘Two.’"]), ("dash", ["—Three."])]
)
def test_marks_can_be_fixed(marks, expected):
    assert speech(build(cleaner=True, marks=marks), "“One.”\n\n‘Two.’\n\n—Three.") == expected


def test_unknown_marks_are_refused():
    with pytest.raises(litkit.LitkitError, match="auto, double, single, dash"):
        build(cleaner=False, marks="curly")


def test_the_table_needs_no_speakers_and_keeps_its_types(pipeline, nlp):
    table = litkit.table(pipeline("“No,” sighed Meg."), "quotes")
    assert table[["speaker", "method", "confidence", "addressee"]].isna().all(axis=None)
    for doc in (pipeline(""), nlp("It rained."), nlp("“No,” sighed Meg.")):
        assert litkit.table(doc, "quotes").dtypes.equals(table.dtypes)


@given(st.lists(st.sampled_from([*"\"'“”’—:,.? \n", "\n\n", "--", "Meg", "MEG.", " said ", "a"])))
def test_quotes_are_ordered_and_stay_in_their_paragraphs(pipeline, pieces):
    doc = pipeline("".join(pieces))
    end = 0
    for quote in doc.spans["quotes"]:
        assert end <= quote.start < quote.end
        assert "\n\n" not in quote.text
        end = quote.end
