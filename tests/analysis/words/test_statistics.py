import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

import spacy_litkit as litkit


def test_known_counts(great_expectations, alice):
    book = litkit.statistics(great_expectations).iloc[0]
    assert book["chapters"] == 59
    assert [book["paragraphs"], book["tokens"]] == approx([3900, 225_000], rel=0.05)
    chapters = litkit.statistics(alice, by="chapter")
    assert chapters["chapter"].tolist() == list(range(1, 13))
    assert chapters["words"][0] == approx(2191, rel=0.05)


def test_every_column_of_a_small_text(plain):
    text = "The cat's\nhere. The elephant followed.\n\nGo!"
    assert litkit.statistics(plain(text), window=7).iloc[0].to_dict() == approx(
        {
            "chapters": 1,
            "paragraphs": 2,
            "sentences": 3,
            "tokens": 11,
            "words": 7,
            "types": 6,
            "characters": len(text) - 1,
            "syllables": 10,
            "long_words": 2,
            "monosyllables": 5,
            "polysyllables": 1,
            "ttr": 6 / 7,
            "mattr": 6 / 7,
            "reading_ease": 83.6095,
            "grade": 2.1771,
            "fog": 6.6476,
            "lix": 30.9048,
        },
        abs=1e-4,
    )


@pytest.mark.parametrize(
    ("words", "each"),
    [
        ("make walked whole tongue strength 1861", 1),
        ("very table wanted places going quiet lately something nation every Mr. café", 2),
        ("curious idea usual anyone carefully", 3),
    ],
)
def test_syllables(plain, words, each):
    books = {word: plain(word) for word in words.split()}
    table = litkit.statistics(books, by="book")
    assert dict(table[["book", "syllables"]].values) == dict.fromkeys(books, each)


@given(st.lists(st.lists(st.sampled_from("bcdef"), min_size=6), min_size=1), st.integers(1, 6))
def test_mattr_is_the_mean_over_windows(plain, every_word, books, window):
    def mattr(terms):
        runs = [terms[start : start + window] for start in range(len(terms) - window + 1)]
        return sum(len(set(run)) for run in runs) / len(runs) / window

    docs = [plain(" ".join(terms)) for terms in books]
    table = litkit.diversity(docs, by="book", words=every_word, window=window)
    assert table["mattr"].tolist() == approx(list(map(mattr, books)))


def test_mattr_does_not_fall_with_length(great_expectations):
    part, whole = litkit.select(great_expectations, chapter=[1, 2, 3]), great_expectations
    short, long = (litkit.diversity(text).iloc[0] for text in (part, whole))
    assert long["ttr"] < short["ttr"] / 2
    assert long["mattr"] == approx(short["mattr"], rel=0.05)


def test_mattr_of_too_short_a_text_is_null(plain):
    assert litkit.diversity(plain("Too short."))["mattr"].isna().all()
