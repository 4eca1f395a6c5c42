import pytest
from hypothesis import given
from hypothesis import strategies as st

import spacy_litkit as litkit


@pytest.mark.parametrize(("word", "likeliest"), [("Alice", "was"), ("was", "a"), ("at", "the")])
def test_known_next_words(alice, word, likeliest):
    assert litkit.next_words(alice, word)["term"][0] == likeliest


def test_a_comma_is_not_skipped_and_only_whole_words_match(plain):
    doc = plain("At sea, at\nsea, at home, at, last an atom split at\n\nNoon at")
    table = litkit.next_words(doc, "at")
    assert table.values.tolist() == [["sea", 2, 2 / 3], ["home", 1, 1 / 3]]
    pairs = litkit.word_pairs(doc).query("first == 'at'").drop(columns="first")
    assert pairs.values.tolist() == table.values.tolist()


def test_the_filter_chooses_among_followers_and_spares_the_query(plain, counts):
    doc = plain("Out of the well-known sea, out of the way, out of it.")
    assert counts(litkit.next_words(doc, "well-known")) == {"sea": 1}
    words = litkit.WordFilter(form="lower")
    assert counts(litkit.next_words(doc, "of the", words=words)) == {"way": 1, "well": 1}
    assert litkit.next_words(doc, "out of", words=words).empty


@pytest.mark.parametrize("query", ["Mr. Hale don't", "mr hale DON’T", "mr. hale do n't"])
def test_a_query_is_read_as_the_book_is(plain, query):
    lines = litkit.concordance(plain("Old men like Mr.\nHale don’t sail far out."), query, width=9)
    assert lines.values.tolist() == [[13, 27, 1, "men like", "Mr. Hale don’t", "sail far"]]


@pytest.mark.parametrize("query", ["mouse", "mice"])
def test_a_search_by_lemma_finds_every_form(nlp, query):
    doc = nlp("The mice ran, and one mouse stayed.")
    assert litkit.concordance(doc, query, words=litkit.WordFilter())["match"].tolist() == [
        "mice",
        "mouse",
    ]


@given(st.lists(st.sampled_from(["ox ", "Ox", ", ", "\n", "\n\n", "oxen ", " ", "“", "—"])))
def test_offsets_point_into_the_source(nlp, pieces):
    source = "Start " + " ".join(pieces)
    lines = litkit.concordance(nlp(source), "ox")
    found = [source[start:end] for start, end in lines[["start", "end"]].values]
    assert found == [piece.strip() for piece in pieces if piece in ("ox ", "Ox")]


def test_places_in_several_books_name_their_book(plain):
    books = {"one": plain("An ox."), "none": plain(""), "two": plain("Ox and ass.")}
    assert litkit.concordance(books, "ox")[["book", "start"]].values.tolist() == [
        ["one", 3],
        ["two", 0],
    ]
    assert litkit.dispersion(books, "ox")["position"].tolist() == [1 / 3, 0]


def test_known_dispersion(alice):
    first, second, *rest = litkit.dispersion(alice, "Alice").groupby("chapter").size()[:5]
    assert [first, *rest] == [28, 23, 31, 35]
    assert 24 <= second <= 26


def test_characters_are_found_under_all_their_names(story):
    table = litkit.dispersion(story, ["lamp"], characters="miss finch")
    mentions = litkit.table(story, "mentions").query("character == 'Eleanor'")
    theirs = table.query("term == 'Eleanor'")
    assert theirs[["start", "end"]].values.tolist() == mentions[["start", "end"]].values.tolist()
    assert set(table["term"]) == {"Eleanor", "lamp"}
    assert table["position"].is_monotonic_increasing


def test_a_contraction_is_found_however_it_was_tokenised(plain):
    lines = litkit.concordance(plain("I don't. I DON'T! I do."), "i don't")
    assert lines["match"].tolist() == ["I don't", "I DON'T"]
