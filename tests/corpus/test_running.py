import errno
import shutil
from itertools import count, pairwise
from pathlib import Path

import duckdb
import pandas as pd
import pyarrow.parquet as pq
import pytest

import spacy_litkit as litkit
from spacy_litkit.analysis.tables import TABLES
from spacy_litkit.corpus import pipelines
from spacy_litkit.text.reading import gutenberg

OUT = Path("out")


@pytest.fixture(autouse=True)
def two_books(tmp_path, monkeypatch, write):
    write(tmp_path / "in/a.txt", 1)
    write(tmp_path / "in/b.txt", 2)
    monkeypatch.chdir(tmp_path)


def statuses():
    return dict(litkit.corpus.books(OUT)[["book", "status"]].to_numpy())


def books_in(table):
    return sorted(set(pd.read_parquet(OUT / table).book))


def test_the_tables_are_those_of_each_book(library, nlp):
    row = litkit.corpus.books(library).set_index("book").loc["b4"]
    doc = nlp(litkit.read(row.source))
    assert (row.title, row.author, row.folder) == ("Story 4", "Ben Stone", "stone")
    assert row.words == litkit.overview(doc).words
    for name in TABLES:
        expected, stored = litkit.table(doc, name), pd.read_parquet(library / name)
        stored = stored[stored.book == "b4"].reset_index(drop=True)
        pd.testing.assert_frame_equal(stored[list(expected)], expected)


def test_a_dataset_has_one_schema_though_some_books_have_no_rows(run):
    Path("in/_0.txt").write_text("it rained all day")
    Path("in/1.txt").touch()
    with pytest.warns(litkit.LitkitWarning, match="1 failed"):
        run("in", OUT)
    assert books_in("characters") == ["a", "b"]
    assert books_in("tokens") == ["_0", "a", "b"]
    for folder in {file.parent for file in OUT.glob("*/*.parquet")}:
        first, *others = map(pq.read_schema, folder.iterdir())
        assert all(first.equals(other) for other in others)
        rows = duckdb.sql(f"SELECT * FROM '{folder.as_posix()}/*.parquet'").fetchall()
        assert len(rows) == len(pd.read_parquet(folder))


def test_only_what_changed_is_analysed_again(run, write, contents):
    run("in", OUT)
    write(Path("in/a.txt"), 3)
    write(Path("in/b.txt"), 2)
    again = run("in", OUT)
    assert (again.analysed, again.unchanged) == (["a"], ["b"])
    next(OUT.glob("quotes/b-*")).unlink()
    assert run("in", OUT).analysed == ["b"]
    run("in", "fresh")
    assert contents(OUT) == contents(Path("fresh"))


def test_other_settings_never_mix_with_the_stored_ones(run, config_with):
    run("in", OUT)
    commented = config_with(Path("same.cfg"), ("[nlp]", "# mine\n[nlp]"))
    assert not run("in", OUT, config=commented).analysed
    unscored = config_with(Path("other.cfg"), (', "litkit_vader"]', "]"))
    assert run("in/a.txt", OUT, config=unscored).analysed == ["a"]
    assert statuses() == {"a": "done", "b": "stale"}
    assert (books_in("sentences"), books_in("stale/sentences")) == (["a"], ["b"])
    with pytest.raises(litkit.LitkitError, match="has no arcs"):
        litkit.corpus.arcs(OUT, books="a")


def test_a_file_that_the_config_names_counts_as_a_setting(run, config_with):
    config = config_with(Path("cast.cfg"), ("cast = null", 'cast = "cast.txt"'))
    for name in ("Mr. Holt", "Miss Vane"):
        Path("cast.txt").write_text(name)
        assert run("in/a.txt", OUT, config=config).analysed == ["a"]


def test_a_wrong_config_touches_nothing(run):
    with pytest.raises(litkit.LitkitError, match="no config"):
        run("in", OUT, config="typo")
    assert not OUT.exists()


def test_files_of_one_name_are_two_books_whose_names_last(run, write, monkeypatch, tmp_path):
    for seed, name in enumerate(["in/x/same.txt", "in/y/same.txt"], 3):
        write(Path(name), seed)
    run("in", OUT)
    assert list(statuses()) == ["a", "b", "x/same", "y/same"]
    write(Path("in/0/a.txt"), 5)
    monkeypatch.chdir("in/x")
    later = run("..", tmp_path / OUT)
    assert (later.analysed, len(later.unchanged)) == (["0/a"], 4)


def test_moved_books_are_neither_doubled_nor_analysed_again(run):
    run("in", OUT)
    before = litkit.corpus.books(OUT)
    Path("in").rename("moved")
    assert run("moved", OUT).unchanged == ["a", "b"]
    after = litkit.corpus.books(OUT)
    assert list(after.folder) == ["moved", "moved"]
    assert Path(after.source[0]).samefile("moved/a.txt")
    pd.testing.assert_frame_equal(*(t.drop(columns=["source", "folder"]) for t in (before, after)))


def test_books_that_left_the_input_stay_until_pruned(run):
    run("in", OUT)
    Path("in/b.txt").unlink()
    assert run("in", OUT).absent == ["b"]
    assert books_in("chapters") == ["a", "b"]
    run("in", OUT, prune=True)
    assert books_in("books") == ["a"]
    assert not list(OUT.rglob("b-*"))


def test_a_book_that_now_fails_has_its_results_set_aside(run, write):
    run("in", OUT)
    Path("in/b.txt").write_bytes(b"%PDF-1.7")
    for _ in range(2):
        with pytest.warns(litkit.LitkitWarning, match=r"b failed: b\.txt is a PDF"):
            assert list(run("in", OUT).failed) == ["b"]
    assert statuses() == {"a": "done", "b": "failed"}
    assert (books_in("chapters"), books_in("stale/chapters")) == (["a"], ["b"])
    write(Path("in/b.txt"), 2)
    assert run("in", OUT).analysed == ["b"]
    assert not list(OUT.glob("stale/*/*"))


@pytest.mark.parametrize("name", ["index.html", "books/emma.txt", "chapters"])
def test_a_folder_that_has_our_names_is_refused(run, write, name):
    mine = write(OUT / name, 9)
    with pytest.raises(litkit.LitkitError, match="is there already"):
        run("in", OUT)
    assert [path for path in OUT.rglob("*") if path.is_file()] == [mine]


def test_the_users_files_and_edits_are_kept(run, write):
    run("in", OUT)
    mine = [OUT / "index.html", OUT / "notes.txt", OUT / "books/mine.parquet", *OUT.glob("edges/*")]
    for file in mine:
        file.write_text("mine")
    write(Path("in/a.txt"), 3)
    with pytest.warns(litkit.LitkitWarning, match="was edited"):
        assert list(run("in/a.txt", OUT, prune=True).failed) == ["a"]
    assert {file.read_text() for file in mine} == {"mine"}
    assert statuses() == {"a": "failed"}


def test_a_newer_format_is_refused(run):
    OUT.mkdir()
    (OUT / "litkit-corpus.json").write_text('{"format": 99}')
    for call in (lambda: run("in", OUT), lambda: litkit.corpus.books(OUT)):
        with pytest.raises(litkit.LitkitError, match="newer"):
            call()


def test_a_full_disk_stops_the_run_and_blames_no_book(run, monkeypatch):
    run("in/a.txt", OUT)

    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(pq, "ParquetWriter", full)
        with pytest.raises(litkit.LitkitError, match=r"No space left.* resume"):
            run("in", OUT)
    assert statuses() == {"a": "done"}
    assert run("in", OUT).analysed == ["b"]


class Killed(BaseException):
    pass


@pytest.mark.parametrize("changes", [1, 7, 22, 27])
def test_a_kill_while_a_book_is_stored_mixes_nothing(run, write, contents, monkeypatch, changes):
    run("in/a.txt", "old")
    shutil.copytree("old", OUT)
    write(Path("in/a.txt"), 3)
    steps = count()

    def dying(method):
        def change(*paths):
            if next(steps) >= changes:
                raise Killed
            return method(*paths)

        return change

    with monkeypatch.context() as patch, pytest.raises(Killed):
        for name in ("unlink", "replace"):
            patch.setattr(Path, name, dying(getattr(Path, name)))
        run("in/a.txt", OUT)
    left = contents(OUT)
    assert run("in/a.txt", OUT).analysed == ["a"]
    old, new = contents(Path("old")), contents(OUT)
    assert new.keys() == old.keys() and new["books"]["title"].to_pylist() == ["Story 3"]
    assert any(all(left[name] == whole[name] for name in left) for whole in (old, new))
    assert "books" not in left or left == old


def test_downloads_keep_their_pace_and_are_not_repeated(run, mirror, monkeypatch):
    monkeypatch.setattr(gutenberg, "PAUSE_SECONDS", 0.2)
    with pytest.warns(litkit.LitkitWarning, match="pg:3 failed.*404"):
        assert sorted(run(["pg:1", "pg:3", "pg:2"], OUT).analysed) == ["pg:1", "pg:2"]
    assert min(later - earlier for earlier, later in pairwise(mirror)) >= 0.2
    shutil.rmtree("cache")
    assert run(["pg:1", "pg:2"], OUT).unchanged == ["pg:1", "pg:2"]
    assert len(mirror) == 3


def test_a_pipeline_is_replaced_once_its_vocabulary_has_grown(monkeypatch):
    monkeypatch.setattr(pipelines, "MAX_NEW_STRINGS", 500)
    with pipelines.borrow_pipeline("default", None) as first:
        first.nlp("A few words.")
    with pipelines.borrow_pipeline("default", first.fingerprint) as second:
        second.nlp(" ".join(f"word{n}" for n in range(500)))
    with pipelines.borrow_pipeline("default", first.fingerprint) as third:
        assert first is second is not third
