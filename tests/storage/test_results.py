import csv
import json
from pathlib import Path

import pytest
from pandas.testing import assert_frame_equal

import spacy_litkit as litkit


@pytest.fixture(scope="module")
def other(nlp):
    return nlp('"Good day," said Mr. Hale to Mrs. Reed.')


def contents(folder):
    files = [file for file in folder.iterdir() if not file.name.startswith(".")]
    return {file.name: file.read_bytes() for file in files}


def test_a_new_run_replaces_only_its_own_files(story, other, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    litkit.save_results(story, tmp_path)
    litkit.save_results(other, tmp_path)
    assert (tmp_path / "notes.txt").read_text() == "mine"
    assert litkit.load_doc(tmp_path / "book.spacy").text == other.text


def test_results_that_a_new_run_lacks_do_not_linger(story, tmp_path):
    litkit.save_results(story, tmp_path)
    nlp = litkit.load(exclude=["litkit_quotes", "litkit_speakers"])
    litkit.save_results(nlp(litkit.sample()), tmp_path)
    assert "quotes.csv" not in contents(tmp_path)


@pytest.mark.parametrize("earlier_run", [False, True])
def test_a_users_file_of_the_same_name_stops_the_run(story, other, tmp_path, earlier_run):
    if earlier_run:
        litkit.save_results(story, tmp_path)
    (tmp_path / "chapters.csv").write_text("my own chapters")
    before = contents(tmp_path)
    with pytest.raises(litkit.LitkitError, match=r"chapters\.csv was edited"):
        litkit.save_results(other, tmp_path)
    assert contents(tmp_path) == before


def test_an_edited_cast_file_outlives_every_run(story, tmp_path):
    litkit.save_results(story, tmp_path)
    (tmp_path / "cast.csv").write_text("Toby\n")
    for _ in range(2):
        with pytest.warns(litkit.LitkitWarning, match="is kept"):
            litkit.save_results(story, tmp_path)
    assert (tmp_path / "cast.csv").read_text() == "Toby\n"


def test_a_locked_file_leaves_the_earlier_output_whole(story, other, tmp_path, monkeypatch):
    litkit.save_results(story, tmp_path)
    before, replace = contents(tmp_path), Path.replace

    def locked(source, target):
        if source == tmp_path / "quotes.csv":
            raise PermissionError(13, "In use", str(source))
        return replace(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", locked)
        with pytest.raises(PermissionError):
            litkit.save_results(other, tmp_path)
    assert contents(tmp_path) == before
    litkit.save_results(other, tmp_path)
    assert contents(tmp_path) != before


def test_a_newer_folder_is_left_alone(story, tmp_path):
    (tmp_path / ".litkit.json").write_text(json.dumps({"format": 99, "files": {}}))
    with pytest.raises(litkit.LitkitError, match="newer"):
        litkit.save_results(story, tmp_path)


def test_no_cell_runs_as_a_formula(nlp, tmp_path):
    litkit.save_results(nlp("=1+1 is two.\n\n@SUM(A1) is not.\n\n+1-2 is less."), tmp_path)
    with (tmp_path / "sentences.csv").open(encoding="utf-8", newline="") as file:
        texts = [row["text"] for row in csv.DictReader(file)]
    assert texts == ["'=1+1 is two.", "'@SUM(A1) is not.", "'+1-2 is less."]


def test_a_saved_doc_gives_the_same_tables(story, tmp_path):
    litkit.save_doc(story, tmp_path / "book.spacy")
    stored = litkit.load_doc(tmp_path / "book.spacy")
    assert_frame_equal(litkit.table(stored, "quotes"), litkit.table(story, "quotes"))


def test_a_damaged_doc_is_named(tmp_path):
    (tmp_path / "book.spacy").write_bytes(b"not a DocBin")
    with pytest.raises(litkit.LitkitError, match="damaged"):
        litkit.load_doc(tmp_path / "book.spacy")
