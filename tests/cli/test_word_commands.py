import io
import json

import pandas as pd
import pytest

import spacy_litkit as litkit
from tests.support import invoke


def rows(*arguments):
    output = invoke(*arguments, "--format", "csv").stdout
    return pd.read_csv(io.StringIO(output), keep_default_na=False)


def test_known_ngrams(data):
    book = data / "gutenberg/great-expectations-1400.txt"
    lines = invoke("ngrams", book, "--n", 3, "--format", "csv").stdout.splitlines()
    assert lines[0] == "term,count"
    assert {"pale young gentleman,19", "mill pond bank,12", "three jolly bargemen,7"} <= set(lines)


def test_known_next_word(data):
    table = rows("next", data / "gutenberg/alice-11-2016.txt", "Alice")
    assert table.columns.tolist() == ["term", "count"]
    assert table["term"][0] == "was"
    assert table["count"].is_monotonic_decreasing


@pytest.mark.parametrize("options", [["--speaker", "eleanor"], ["--by", "mode", "--form", "stem"]])
def test_a_text_file_gives_what_the_saved_book_gives(saved, tmp_path, options):
    (tmp_path / "story.txt").write_text(litkit.sample(), encoding="utf-8")
    table = rows("frequencies", tmp_path / "story.txt", *options)
    assert len(table)
    assert table.equals(rows("frequencies", saved, *options))


def test_selection_and_filter_options_reach_the_function(saved, story):
    text = litkit.select(story, chapter=[1, 2, 4], mode="narration", about="Eleanor")
    words = litkit.WordFilter(pos=["NOUN", "VERB"], stop_words=["say", "go"], min_length=4)
    expected = litkit.frequencies(text, words=words, by="chapter", top=2)
    table = rows(
        *("frequencies", saved, "--chapter", "1 - 2, 4", "--mode", "Narration"),
        *("--about", "eleanor", "--pos", "noun,verb", "--stop-words", "Say, go"),
        *("--min-length", 4, "--by", "chapter", "--top", 2),
    )
    assert table.iloc[:, :3].values.tolist() == expected.iloc[:, :3].values.tolist()


@pytest.mark.parametrize(
    ("command", "column", "shown"),
    [
        (["frequencies", "--function-words"], "term", "the"),
        (["ngrams"], "term", "captain mallory"),
        (["collocations", "--measure", "log_likelihood"], "term", "captain mallory"),
        (["concordance", "MRS DUNNOCK"], "match", "Mrs. Dunnock"),
        (["keywords", "--mode", "narration"], "log_ratio", "eleanor"),
        (["keywords", "--tfidf"], "tfidf", "chapter"),
        (["topics", "--count", 2], "weight", "terms"),
        (["topics", "--count", 2, "--by", "chapter"], "share", "chapter"),
        (["next", "captain"], "term", "mallory"),
        (["generate", "Captain", "--greedy"], "text", "Captain Mallory"),
        (["stats"], "syllables", "reading_ease"),
        (["stats", "--by", "speaker"], "fog", "Toby"),
    ],
)
def test_every_command_prints_a_table_and_json(saved, command, column, shown):
    name, *options = command
    assert shown in invoke(name, saved, *options).stdout
    assert column in json.loads(invoke(name, saved, *options, "--format", "json").stdout)[0]


def test_keywords_against_another_book(saved, tmp_path):
    (tmp_path / "other.txt").write_text("Eleanor sailed. " * 200, encoding="utf-8")
    terms = rows("keywords", saved, "--against", tmp_path / "other.txt")["term"].tolist()
    assert "finch" in terms
    assert "eleanor" not in terms


def test_a_cut_table_says_so(saved):
    result = invoke("frequencies", saved)
    assert len(result.stdout.splitlines()) == 21
    assert "--top shows more" in result.stderr


def test_an_unknown_word_gives_the_header_alone(saved):
    assert invoke("next", saved, "zebra", "--format", "csv").stdout == "term,count\n"


@pytest.mark.parametrize("chapters", ["", "one", "3-1", "1-"])
def test_bad_chapters_are_explained(saved, chapters):
    with pytest.raises(litkit.LitkitError, match="such as 8 or 1-5,9"):
        invoke("stats", saved, "--chapter", chapters)
