import csv

import numpy as np
import pandas as pd
import pytest

import spacy_litkit as litkit
from scripts.datasets.litbank_speech import read_openings
from scripts.datasets.pdnc import Novel, Quotation, read_novels
from scripts.evaluation.speech import speech_scores
from scripts.speakers import disguises, learning
from scripts.train_speakers import label_books, train
from spacy_litkit.inference.speech.model import SpeakerModel
from spacy_litkit.inference.speech.speakers import find_speakers

SCENE = (
    'Mrs. Hale came in, and Mr. Reed looked up.\n\n"Is it late?" said Mrs. Hale.\n\n'
    '"Very late," said Mr. Reed.\n\n"Shall we go?"\n\n"Not yet."\n\n'
)
TEXT = SCENE * 10
MARKS = [offset for offset, character in enumerate(TEXT) if character == '"']
NOVEL = Novel(
    "Evening",
    TEXT,
    [
        Quotation([(start + 1, end)], ("Hale", "Reed")[turn % 2], [], explicit=turn % 4 < 2)
        for turn, (start, end) in enumerate(zip(MARKS[::2], MARKS[1::2], strict=True))
    ],
    {"Hale": {"Hale", "Mrs. Hale"}, "Reed": {"Reed", "Mr. Reed"}},
)


@pytest.fixture(scope="module")
def book():
    return label_books([NOVEL])[0]


def test_pdnc_is_read_with_speakers_under_their_main_names(tmp_path):
    folder = tmp_path / "Evening"
    folder.mkdir()
    (folder / "novel_text.txt").write_text('"No," said Meg.', "utf-8")
    tables = {
        "character_info.csv": [["Main Name", "Aliases"], ["Margaret", "{'Meg'}"]],
        "quotation_info.csv": [
            ["quoteByteSpans", "speaker", "addressees", "quoteType"],
            ["[[1, 4]]", "Meg", "['Tom']", "Explicit"],
        ],
    }
    for name, rows in tables.items():
        with (folder / name).open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)
    (novel,) = read_novels(tmp_path)
    assert novel.quotations == [Quotation([(1, 4)], "Margaret", ["Tom"], explicit=True)]


def test_litbank_labels_land_on_the_book(data):
    opening = next(read_openings(data / "litbank"))
    before = [opening.text[quotation.spans[0][0] - 1] for quotation in opening.quotations]
    assert before
    assert set(before) <= set("\"“'‘")


def test_scores_match_casts_one_to_one_and_count_unknown_as_wrong():
    starts, ends = np.array([quotation.spans[0] for quotation in NOVEL.quotations]).T
    quotes = pd.DataFrame({"start": starts, "end": ends, "speaker": ["A", "B", "C", None] * 10})
    quotes.loc[2, "speaker"] = "A"
    assert speech_scores(NOVEL, quotes) == {
        "quote_f1": 1,
        "speaker": 21 / 40,
        "speaker_explicit": 1,
        "speaker_other": 1 / 20,
    }


def test_a_disguise_keeps_the_labels_on_their_words(book, monkeypatch):
    monkeypatch.setattr(disguises, "SHARE", 1)
    copy = disguises.disguise(book, np.random.default_rng(0))

    def lines(novel):
        return [novel.text[slice(*quotation.spans[0])] for quotation in novel.quotations]

    assert "Hale" not in copy.text
    assert lines(copy) == lines(NOVEL)
    assert {quotation.speaker for quotation in copy.quotations} == {disguises.UNNAMED}


def test_a_trained_model_is_saved_and_finds_speakers(book, monkeypatch, tmp_path):
    monkeypatch.setattr(learning, "STEPS", 30)
    path = tmp_path / "speakers.npz"
    train([book]).save(path)
    found = find_speakers(book.doc, model=SpeakerModel.load(path))
    assert found.speaker == ["Mrs. Hale", "Mr. Reed"] * 20

    np.savez(path, format=2)
    with pytest.raises(litkit.LitkitError, match="another version"):
        SpeakerModel.load(path)
