"""The report as a file, with no browser."""

import json
import os
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import spacy_litkit as litkit
from spacy_litkit.report.typesetting import break_verse, curl


def displayed(doc, folder):
    litkit.save_report(doc, folder / "report.html")
    page = (folder / "report.html").read_text("utf-8")
    return json.loads(re.search('id="contents">(.*?)</script>', page)[1])["text"]


@pytest.mark.parametrize(
    "text",
    [
        "“I—” she said—“no, ‘never’.”",
        "‘’Tis the boys’ boat, an’ I won’t sell ’em,’ said Ned.",
        "“‘Go,’ he said,” in ’45.",
        "She left the ’ouse at six.",
        "He thought, ‘so it goes on.\n\n‘And “ends—”’ there.",
    ],
)
def test_straight_quotes_are_curled(text):
    assert curl(re.sub("[“”]", '"', re.sub("[‘’]", "'", text))) == text


@given(st.text("Aa '\"—\n,", max_size=40), st.sets(st.integers(0, 40)))
def test_typesetting_moves_no_letter(text, starts):
    shown = break_verse(curl(text), sorted(start for start in starts if start < len(text)))
    assert [letter.isalpha() for letter in shown] == [letter.isalpha() for letter in text]


def test_verse_keeps_its_lines_and_prose_does_not(nlp, tmp_path):
    prose = "She walked down to the harbour in the rain, and there she sang to old\nTom a song."
    text = displayed(nlp(f"{prose}\n\nThe tide is in,\nThe boats are out."), tmp_path)
    assert "old Tom" in text
    assert "in,\u2028The boats" in text


@pytest.mark.parametrize(
    "exclude",
    [
        ["cleaner"],
        ["chapters"],
        ["tagger", "lemmatizer"],
        ["quotes", "speakers"],
        ["characters", "speakers", "cooccurrence"],
        ["vader"],
    ],
)
def test_a_shorter_pipeline_has_a_report(exclude, tmp_path):
    doc = litkit.load(exclude=[f"litkit_{name}" for name in exclude])(litkit.sample())
    assert len(displayed(doc, tmp_path)) == len(doc.text)


def test_results_include_the_report_and_tell_their_progress(nlp, tmp_path):
    doc, steps = nlp(litkit.sample()), []
    assert tmp_path / "report.html" in litkit.save_results(doc, tmp_path, progress=steps.append)
    assert "Building the report" in steps
    litkit.save_results(doc, tmp_path, report=False)
    assert not (tmp_path / "report.html").exists()


def test_the_command_needs_no_cache_and_names_an_untitled_book(cli, tmp_path):
    book = tmp_path / "rain & sun.txt"
    book.write_text("Rain.")
    run = cli("analyze", book, "--out", tmp_path, env=os.environ | {"LITKIT_CACHE": str(book)})
    assert str(tmp_path / "report.html") in run.stdout, run.stderr
    assert "<h1>rain &amp; sun</h1>" in (tmp_path / "report.html").read_text("utf-8")
