import pytest
import spacy

import spacy_litkit as litkit


@pytest.fixture(scope="session")
def plain():
    """A pipeline with nothing of ours: tokens and sentences."""
    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    return nlp


@pytest.fixture(scope="session")
def every_word():
    return litkit.WordFilter(form="lower", keep_function_words=True)


@pytest.fixture(scope="session")
def counts():
    """A table's terms and counts, in its order."""
    return lambda table: dict(zip(table["term"], table["count"], strict=True))
