import re

import pytest


@pytest.fixture(scope="session")
def prose():
    """A paragraph long enough to pass for a chapter."""
    return "<p>" + "The tide came in over the flats, and the boats lifted. " * 6 + "</p>"


@pytest.fixture(scope="session")
def headings():
    return lambda text: re.findall(r"^#+ .*", text, re.M)
