import pickle

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

import spacy_litkit as litkit

# A token ends at each bar and each space.
CASES = [
    "my aunt|,|—|Mrs. Hale",
    "my aunt|,|--|Mrs. Hale",
    "Capt. Reed bought rope|, &c.",
    "It was I|.",
    "Yes|, Miss|.",
    "(|as he said|)|: no",
    "He was wont to wed the id|.",
    "He wo|n’t|, and I ca|n't|.",
    "said|,|“|Go|!|”|—|and",
    "said|,|'|Go|,|'|and",
    "“|‘|No|.|’|”",
    "'|'|No|'|'",
    "the boys|’ boat at six o’clock",
    "Tom|’s|—|all of it|.|[|1|]",
    "£|1,000 at 5:15",
]


@pytest.fixture(scope="module")
def cleaning():
    nlp = litkit.load()
    nlp.select_pipes(enable="litkit_cleaner")
    return nlp


@pytest.fixture(scope="module")
def plain():
    return spacy.blank("en", config={"nlp.tokenizer": {"@tokenizers": "litkit.BookTokenizer.v1"}})


def words(doc):
    return [token.text for token in doc]


@pytest.mark.parametrize("case", CASES)
def test_tokens(plain, cleaning, case):
    text, wanted = case.replace("|", ""), case.replace("|", " ").split()
    assert words(plain(text)) == wanted
    assert len(cleaning(text)) == len(wanted)


def test_special_cases_hold_after_saving():
    nlp = litkit.load()
    nlp.tokenizer.add_special_case("gimme", [{"ORTH": "gim"}, {"ORTH": "me"}])
    for copy in (pickle.loads(pickle.dumps(nlp)), litkit.load().from_bytes(nlp.to_bytes())):
        assert words(copy("Capt. Reed, gimme!")) == ["Capt.", "Reed", ",", "gim", "me", "!"]


def chunks(befores, afters):
    middles = ["a", "Tom", "don't", "Tom's", "Mr.", "US", "5km", "well-to-do", "3.5", "café", "'em"]
    parts = st.tuples(*map(st.sampled_from, (befores, middles, afters)))
    return st.lists(parts.map("".join), max_size=12).map(" ".join)


@given(chunks(["", "(", '"', "$"], ["", ",", ".", "!", '?"', "...", ";", ")"]))
def test_ordinary_prose_gets_spacys_own_tokens(plain, cleaning, stock, text):
    def described(doc):
        return [(token.text, token.whitespace_, token.norm_) for token in doc]

    assert described(cleaning(text)) == described(plain(text)) == described(stock(text))


@pytest.fixture(scope="module")
def stock():
    return spacy.blank("en")


@given(st.lists(st.sampled_from([*"\"'.,;:!?()—", "no", "Yes", " "])).map("".join))
def test_quote_marks_stand_alone_unless_inside_a_word(plain, cleaning, text):
    for doc in (plain(text), cleaning(text)):
        assert doc.text.replace(" ", "").replace("—", "") == text.replace(" ", "").replace("—", "")
        for word in words(doc):
            assert len(word) == 1 or ('"' not in word and word == word.strip("'")), word
