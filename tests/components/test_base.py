import gc

import pytest

import spacy_litkit as litkit
from tests.support import blank_with


@pytest.mark.parametrize("was_on", [True, False])
def test_the_garbage_collector_is_left_as_it_was_even_after_an_error(was_on):
    nlp = blank_with("lemmatizer")
    (gc.enable if was_on else gc.disable)()
    try:
        with pytest.raises(litkit.MissingAnnotationError):
            nlp("These words have no tags.")
        assert gc.isenabled() == was_on
    finally:
        gc.enable()
