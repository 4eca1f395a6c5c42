"""A user's book, as one string."""

from pathlib import Path

from .decoding import decode


def read(source: str | Path) -> str:
    """The text of a book, with "\\n" line ends and no BOM."""
    return decode(Path(source).read_bytes())
