from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import spacy_litkit as litkit
from spacy_litkit.corpus.layout import table_file
from spacy_litkit.corpus.naming import name_books
from spacy_litkit.corpus.sources import Source, find_sources


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch, write):
    for seed, name in enumerate(["in/a.txt", "in/B.TXT", "in/deep/c.html", "in/.hidden/d.txt"]):
        write(tmp_path / name, seed)
    monkeypatch.chdir(tmp_path)


def found(*inputs, out="out"):
    return sorted(Path(source.location).name for source in find_sources(inputs, Path(out)))


def test_folders_globs_files_and_ids_give_each_book_once():
    assert found("in") == ["B.TXT", "a.txt", "c.html"]
    assert found("**/*.html", "in/a.txt", "in/deep/../a.txt", "PG:7", "pg:07") == [
        "a.txt",
        "c.html",
        "pg:7",
    ]


def test_skipped_files_are_named():
    Path("in/scan.pdf").touch()
    with pytest.warns(litkit.LitkitWarning, match="Skipped 1 .*scan.pdf"):
        assert len(found("in")) == 3


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["in/books.txt", "in/books.csv"])
def test_a_list_is_read_from_its_own_folder(name, encoding):
    Path(name).write_bytes('# mine\r\n"a.txt"\r\n\r\n deep \r\npg:11\r\n'.encode(encoding))
    assert found(name) == ["a.txt", "c.html", "pg:11"]


def test_numbered_chapters_and_rules_do_not_make_a_list():
    Path("short.txt").write_text("1\n\n* * *\n\nIt rained all day.\n\n2\n")
    assert found("short.txt") == ["short.txt"]


def test_a_list_among_the_books_is_not_one_of_them():
    Path("in/books.txt").write_text("a.txt\npg:11\n")
    with pytest.warns(litkit.LitkitWarning, match="books.txt"):
        assert found("in") == ["B.TXT", "a.txt", "c.html"]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("nowhere", "no folder or file nowhere"),
        ("in/*.epub", "No file matches"),
        ("pg:emma", "not a Gutenberg id"),
        ("empty", "no books"),
        ("ids.txt", "line 2: .* Write pg:12"),
    ],
)
def test_a_wrong_input_is_refused(given, message):
    Path("empty").mkdir()
    Path("ids.txt").write_text("pg:11\n12\n")
    with pytest.raises(litkit.LitkitError, match=message):
        found(given)


@pytest.mark.parametrize("out", ["in/out", "in"])
def test_results_are_not_read_as_books(out, run):
    run("in/a.txt", out, reports=True)
    assert found("in", out=out) == ["B.TXT", "a.txt", "c.html"]
    assert found("**/*.html", out="elsewhere") == ["c.html"]


@given(st.sets(st.from_regex(r"\A([aA_]/){0,3}[xX]( \(2\))?\.(txt|html)\Z"), max_size=8))
def test_every_book_gets_a_name_and_a_file_of_its_own(paths):
    sources = {Source(path, Path("/", path)): None for path in paths}
    names = name_books(sources, {})
    assert set(names.values()) == set(sources)
    assert len({table_file("tokens", name).lower() for name in names}) == len(paths)
