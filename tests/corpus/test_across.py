import io

import pandas as pd
import pytest
from typer.testing import CliRunner

import spacy_litkit as litkit
from spacy_litkit import corpus
from spacy_litkit.cli import app
from spacy_litkit.cli.corpus import Show

FILTERS = [
    litkit.WordFilter(),
    litkit.WordFilter(form="lower", keep_function_words=True),
    litkit.WordFilter(form="text", keep_punctuation=True, keep_names=False),
    litkit.WordFilter(pos="NOUN", stop_words="rose"),
]


@pytest.fixture(scope="module")
def docs(library, nlp):
    return {row.book: nlp(litkit.read(row.source)) for row in corpus.books(library).itertuples()}


@pytest.mark.parametrize("n", [1, 2])
@pytest.mark.parametrize("words", FILTERS)
def test_counts_equal_those_of_the_docs(library, docs, n, words):
    for by in (None, "book"):
        stored = corpus.counts(library, n, by=by, words=words).drop(columns="share")
        pd.testing.assert_frame_equal(stored, litkit.ngrams(docs, n, by=by, words=words))


def test_phrases_stop_at_the_same_places_in_a_real_book(run, alice, data, tmp_path):
    run(data / "gutenberg/alice-11-2016.txt", tmp_path)
    words = litkit.WordFilter(keep_function_words=True, keep_punctuation=True)
    stored = corpus.counts(tmp_path, 3, words=words).drop(columns="share")
    pd.testing.assert_frame_equal(stored, litkit.ngrams(alice, 3, words=words))


@pytest.mark.parametrize("name", ["distinctive_words", "keyness"])
def test_rankings_equal_those_of_the_docs(library, docs, name):
    expected = getattr(litkit, name)(docs, by="book", top=10)
    pd.testing.assert_frame_equal(getattr(corpus, name)(library), expected)


def test_delta_equals_that_of_the_docs_and_finds_the_authors(library, docs):
    distances = corpus.delta(library)
    pd.testing.assert_frame_equal(distances, litkit.classify.delta(docs))
    assert set(distances.b0.nsmallest(3).index) == {"b0", "b1", "b2"}


def test_books_group_by_a_column_or_a_mapping(library):
    mapping = {f"b{seed}": ["marsh", "stone"][seed // 3] for seed in range(6)}
    by_folder = corpus.keyness(library, by="folder")
    for by in (mapping, pd.Series(mapping)):
        assert corpus.keyness(library, by=by).rename(columns={"group": "folder"}).equals(by_folder)
    by_author = corpus.keyness(library, by="author", top=1)
    assert dict(by_author[["author", "term"]].to_numpy())["Ann Marsh"] in ("happy", "whilst")
    with pytest.warns(litkit.LitkitWarning, match="no group: b2, b3"):
        assert list(corpus.compare(library, by={"b0": 1850, "b1": 1850}).books) == [2]


def test_compare_sums_words_and_averages_the_rest(library):
    rows = corpus.books(library).query("author == 'Ben Stone'")
    figures = corpus.compare(library, by="author").set_index("author").loc["Ben Stone"]
    assert (figures.books, figures.words) == (3, rows.words.sum())
    assert figures.sentiment == pytest.approx(rows.sentiment.mean())


@pytest.mark.parametrize("options", [{}, {"points": 11, "window": 0.5}])
def test_arcs_lie_on_one_axis(library, docs, options):
    each = corpus.arcs(library, **options)
    pd.testing.assert_frame_equal(each, litkit.arc(docs, **options)[list(each)])
    mean = corpus.arcs(library, by=None, books=["b0", "b5"], **options)
    both = each[each.book.isin(["b0", "b5"])].groupby("position").compound.mean()
    assert list(mean.compound) == pytest.approx(list(both))
    assert (mean.low < mean.compound).all()


def test_topics_tell_gardens_from_ships(library):
    found = corpus.topics(library, 2, by="author", passage=4)
    leading = found.shares.loc[found.shares.groupby("author").share.idxmax()]
    terms = found.terms.groupby("topic").term.agg(set)[leading.topic].tolist()
    assert "garden" in terms[0] and "ship" in terms[1]
    assert list(found.shares.groupby("author").share.sum()) == pytest.approx([1, 1], abs=0.05)


def test_a_table_can_be_narrowed(library):
    rows = corpus.table(library, "chapters", books=["b1", "b3"], columns=["number"])
    assert rows.to_numpy().tolist() == [["b1", 1], ["b1", 2], ["b3", 1], ["b3", 2]]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda out: corpus.books(out.parent), "not a corpus folder"),
        (lambda out: corpus.table(out, "nouns"), "no table 'nouns'"),
        (lambda out: corpus.table(out, "edges", columns=["colour"]), "no column colour"),
        (lambda out: corpus.counts(out, books="emma"), "no book emma"),
        (lambda out: corpus.counts(out, by={"b0.txt": "x"}), r"no book b0\.txt"),
        (lambda out: corpus.counts(out, by="year"), "by takes"),
        (lambda out: corpus.counts(out, by="language"), "No book has any language"),
        (lambda out: corpus.counts(out, 0), "n must be"),
        (lambda out: corpus.keyness(out, books="b0"), "2 groups"),
    ],
)
def test_wrong_requests_are_refused(library, call, message):
    with pytest.raises(litkit.LitkitError, match=message):
        call(library)


def test_the_command_prints_the_same_tables(library):
    def printed(*options):
        done = CliRunner().invoke(app, ["compare", str(library), "--format", "csv", *options])
        return pd.read_csv(io.StringIO(done.stdout))

    assert list(printed("--by", "Author").books) == [3, 3]
    phrases = printed("--show", Show.counts, "--by", "all", "--n", "2", "--top", "3")
    assert list(phrases.term) == list(corpus.counts(library, 2, top=3).term)
    assert printed("--show", Show.delta).shape == (6, 7)
