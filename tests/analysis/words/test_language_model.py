import pytest
from pytest import approx

import spacy_litkit as litkit

TEXT = "The cat sat down. The cat sat down. The dog didn't run, Ann."


@pytest.fixture(scope="module")
def model(plain):
    return litkit.LanguageModel(plain(TEXT))


def test_greedy_text_ends_with_its_sentence(model):
    assert model.generate(greedy=True) == "The cat sat down."
    assert model.generate("The dog", greedy=True) == "The dog didn't run, Ann."
    assert model.generate("The dog", greedy=True, length=2) == "The dog didn't"


def test_an_unseen_context_backs_off(model):
    assert model.generate("A zebra sat", greedy=True) == "A zebra sat down."
    assert model.predict("zebra cat")["term"][0] == "sat"


def test_a_finished_prompt_is_followed_by_a_new_sentence(model):
    assert model.generate("The cat sat down.", greedy=True).endswith("down. The cat sat down.")


def test_sampling_is_seeded(story):
    model = litkit.LanguageModel(story, 2)
    assert model.generate(seed=1) == model.generate(seed=1) != model.generate(seed=2)


@pytest.mark.parametrize("prompt", ["", "The", "The cat", "zebra", "down."])
def test_probabilities_leave_a_little_for_unknown_words(model, prompt):
    probabilities = model.predict(prompt, top=None)["probability"]
    assert 0.96 < probabilities.sum() < 1


def test_perplexity_by_hand(plain):
    model = litkit.LanguageModel(plain("ox ox ox"), 1)
    # Four events of two kinds, over three outcomes: ox, the end, and the unknown.
    ox, end, unknown = ((count + 2 / 3) / (4 + 2) for count in (3, 1, 0))
    assert model.perplexity(plain("ox elk")) == approx((ox * unknown * end) ** (-1 / 3))


def test_context_helps_and_another_book_is_stranger(great_expectations, alice):
    known = litkit.select(great_expectations, chapter=range(1, 50))
    unseen = litkit.select(great_expectations, chapter=range(50, 60))
    unigrams, bigrams = (litkit.LanguageModel(known, n) for n in (1, 2))
    assert bigrams.perplexity(unseen) < unigrams.perplexity(unseen)
    assert bigrams.perplexity(unseen) < bigrams.perplexity(alice)


def test_what_cannot_be_modelled_is_explained(plain, model):
    with pytest.raises(litkit.LitkitError, match="no words to learn"):
        litkit.LanguageModel(plain(""))
    with pytest.raises(litkit.LitkitError, match="no words to score"):
        model.perplexity(plain(" "))
    with pytest.raises(litkit.LitkitError, match="10 or less"):
        litkit.LanguageModel(plain(TEXT), 1000)
