"""The short story that ships with the package."""

from importlib.resources import files

from .decoding import decode


def sample() -> str:
    """The text of a story with chapters, a cast and dialogue, written for this project."""
    return decode((files("spacy_litkit") / "sample/the-keeper-of-harrow-light.txt").read_bytes())
