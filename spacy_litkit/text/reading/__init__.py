"""A user's book as one string, from a text, HTML or EPUB file, standard input or a download."""

import codecs
import io
import sys
from pathlib import Path
from typing import BinaryIO

from ...errors import LitkitError
from ..decoding import decode
from .formats import HEAD_BYTES, MAX_BYTES, check_size, check_text, is_epub, is_html
from .gutenberg import download, gutenberg_id

__all__ = ["MAX_BYTES", "download", "gutenberg_id", "read"]

_LONGEST_PATH = 1024


def read(source: str | Path, *, mirror: str | None = None) -> str:
    """The text of a book, with "\\n" line ends and no BOM.

    `source` is the path of a text, HTML or EPUB file, "-" for standard input, or "pg:1400" for a
    Project Gutenberg book, which is downloaded once from `mirror`. Plain text comes back as it
    is. HTML and EPUB come back with one paragraph a line, Markdown headings and a leading block
    of metadata. What is no book, or holds over 50 MB of text, raises a `LitkitError`.
    """
    if source == "-":
        return _read_standard_input()
    book_id = gutenberg_id(source)
    path = Path(source) if book_id is None else download(book_id, mirror=mirror)
    if "\n" in str(source) or len(str(source)) > _LONGEST_PATH:
        raise LitkitError("read() takes the path of a book. Give a text straight to nlp().")
    try:
        if path.is_dir():
            raise LitkitError(f"{path} is a folder. Give one book, or use `litkit corpus`.")
        with path.open("rb") as file:
            return _read_file(file, str(source))
    except FileNotFoundError:
        raise LitkitError(f"There is no file {path}. Check the path.") from None
    except OSError as error:
        raise LitkitError(f"Cannot read {path}: {error.strerror}.") from error


def _read_standard_input() -> str:
    if sys.stdin is None or sys.stdin.isatty():
        raise LitkitError("Nothing is piped to standard input. Pipe a book in, or give its path.")
    return _read_file(sys.stdin.buffer, "Standard input")


def _read_file(file: BinaryIO, name: str) -> str:
    data = file.read(HEAD_BYTES)
    if is_epub(data, name):
        from .epub import read_epub  # here, so that plain text does not pay for the parsers

        # Pictures may take an EPUB past the limit, so only one from a pipe is read whole.
        text = read_epub(file if file.seekable() else io.BytesIO(_whole(data, file, name)), name)
    else:
        text = decode(_whole(data, file, name))
        check_text(text, name)
        if is_html(text, name):
            from .html import read_html

            text = read_html(text)
    if not text or text.isspace() or data in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        raise LitkitError(f"{name} is empty: it holds no text. Check that it is the right file.")
    return text


def _whole(head: bytes, file: BinaryIO, name: str) -> bytes:
    data = head + file.read(MAX_BYTES)
    check_size(len(data), name)
    return data
