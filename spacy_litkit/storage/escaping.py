"""Users' text, for places that cannot hold every character."""

import re

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def xml_safe(text: str) -> str:
    """GraphML and SVG have no way to write most control characters."""
    return _NOT_XML.sub("\ufffd", text)


def printable(text: str) -> str:
    """A file's name may hold what a table cannot store, or what would drive a terminal."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)
