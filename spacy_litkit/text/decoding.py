"""Bytes to text."""

from bs4 import UnicodeDammit


def decode(data: bytes) -> str:
    """The text of UTF-8, UTF-16 or Windows-1252 bytes, with "\\n" line ends and no BOM."""
    if not data:
        return ""  # the library would log this as a failure
    text = UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).unicode_markup or ""
    return text.replace("\r\n", "\n").replace("\r", "\n")
