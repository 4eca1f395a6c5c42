import io

import pandas as pd
import pytest

import spacy_litkit as litkit
from tests.support import invoke


@pytest.fixture(scope="module")
def run(saved):
    def run(options):
        result = invoke("sentiment", saved, "--format", "csv", *options.split())
        return pd.read_csv(io.StringIO(result.stdout))

    return run


@pytest.mark.parametrize(
    ("options", "analysis", "settings"),
    [
        ("--by speaker", litkit.mean_sentiment, {"by": "speaker"}),
        ("--show sentences", litkit.sentence_sentiment, {}),
        ("--show extremes --top 2", litkit.extreme_sentences, {"n": 2}),
        ("--show arc --window 0.5", litkit.arc, {"window": 0.5}),
        ("--show characters", litkit.character_sentiment, {}),
        ("--show pairs", litkit.pair_sentiment, {}),
        ("--show addressed", litkit.pair_sentiment, {"relation": "speech"}),
    ],
)
def test_it_prints_what_the_functions_give(run, story, options, analysis, settings):
    table, expected = run(options), analysis(story, **settings)
    assert list(table) == list(expected)
    assert table.compound.tolist() == pytest.approx(expected.compound.tolist(), abs=1e-4)


def test_a_saved_book_is_scored_anew_on_request(run):
    assert run("--no-mend").compound[0] != run("").compound[0]
    assert run("--threshold 1").share_positive[0] == 0
    assert run("--scorer textblob").subjectivity[0] > 0
    assert run("--show comparison --scorer textblob").second.tolist() == ["textblob"]


def test_options_that_clash_are_refused(run):
    with pytest.raises(litkit.LitkitError, match="only to --scorer vader"):
        run("--scorer textblob --no-mend")


def test_a_raw_book(cli, tmp_path):
    (tmp_path / "book.txt").write_text(litkit.sample(), encoding="utf-8")
    result = cli("sentiment", tmp_path / "book.txt", "--by", "chapter", "--chapter", "2-3")
    assert [line.split()[0] for line in result.stdout.splitlines()[-2:]] == ["2", "3"]
