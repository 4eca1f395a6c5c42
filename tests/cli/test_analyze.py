import json
import subprocess
import sys

import networkx as nx
import pandas as pd
import pytest

import spacy_litkit as litkit


def test_a_novel_gives_true_tables(cli, data, tmp_path):
    book = data / "gutenberg/great-expectations-1400.txt"
    run = cli("analyze", book, "--out", tmp_path)
    assert run.returncode == 0, run.stderr
    assert "Great Expectations by Charles Dickens\n59 chapters" in run.stdout
    assert len(pd.read_csv(tmp_path / "chapters.csv")) == 59
    leading = " ".join(pd.read_csv(tmp_path / "characters.csv").character[:12])
    for name in (
        "Pip",
        "Joe",
        "Estella",
        "Miss Havisham",
        "Jaggers",
        "Herbert",
        "Wemmick",
        "Biddy",
    ):
        assert name in leading
    assert "jagger" not in set(pd.read_csv(tmp_path / "tokens.csv").lemma.str.lower())
    assert nx.read_graphml(tmp_path / "network.graphml").has_edge("Pip", "Joe")
    assert len(litkit.load_doc(tmp_path / "book.spacy").spans["chapters"]) == 59


def test_the_sample_through_standard_input(cli, tmp_path):
    run = cli("analyze", "-", "--out", tmp_path, "--no-report", input=cli("sample").stdout)
    assert not (tmp_path / "report.html").exists()
    assert "4 chapters" in run.stdout
    chapters = json.loads(
        cli("table", tmp_path / "book.spacy", "chapters", "--format", "json").stdout
    )
    assert chapters[2]["title"] == "The Storm"
    saved = tmp_path / "storm.gexf"
    run = cli(
        "network", tmp_path / "book.spacy", "--chapter", 3, "--save", saved, "--format", "csv"
    )
    assert len(run.stdout.splitlines()) - 1 == len(nx.read_gexf(saved)) == 5


@pytest.mark.parametrize("content", [None, b"", b"\x00\x01\x02\xff" * 200])
def test_a_bad_file_gets_one_line(cli, tmp_path, content):
    book = tmp_path / "book.txt"
    if content is not None:
        book.write_bytes(content)
    run = cli("analyze", book, "--out", tmp_path / "out")
    assert run.returncode == 1
    assert len(run.stderr.splitlines()) == 1
    assert "book.txt" in run.stderr
    assert not (tmp_path / "out").exists()


def test_a_users_file_is_found_before_the_book_is_read(cli, tmp_path):
    (tmp_path / "quotes.csv").write_text("mine")
    run = cli("analyze", tmp_path / "absent.txt", "--out", tmp_path)
    assert "quotes.csv was edited, or litkit did not write it" in run.stderr
    assert (tmp_path / "quotes.csv").read_text() == "mine"


def test_help_imports_nothing_heavy():
    program = "import sys, spacy_litkit.cli; print({'spacy', 'pandas', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"


def test_an_edited_cast_goes_back_in(cli, tmp_path):
    cast = tmp_path / "cast.csv"
    cli("analyze", "-", "--out", tmp_path, "--no-report", input=litkit.sample())
    edited = cast.read_text("utf-8").replace("\nToby,", "\nTobias,")
    cast.write_text(edited, "utf-8")
    run = cli("analyze", "-", "--out", tmp_path, "--cast", cast, input=litkit.sample())
    assert (run.returncode, run.stderr) == (0, "")
    assert cast.read_text("utf-8") == edited
    speakers = ["--speaker", "Tobias", "--speaker", "Nell", "--by", "speaker"]
    run = cli("stats", tmp_path / "book.spacy", *speakers, "--format", "json")
    assert [row["speaker"] for row in json.loads(run.stdout)] == ["Eleanor", "Tobias"]
