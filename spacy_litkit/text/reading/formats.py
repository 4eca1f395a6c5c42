"""Tell what a file is by its content, and refuse what cannot be read as a book."""

import re

from ...errors import LitkitError

MAX_BYTES = 50_000_000
HEAD_BYTES = 4096

SAVE_AS_TEXT = "Save it as plain text, HTML or EPUB."
WORD_FILE = f"is a Word or other word-processor file. {SAVE_AS_TEXT}"
ARCHIVE = "is a compressed archive. Unpack it, and give the book inside."

_ZIP = b"PK\x03\x04"
_REFUSED = {
    rb"\s*%PDF-": "is a PDF. Extract its text first, for example with pdftotext.",
    rb"\xd0\xcf\x11\xe0|\{\\rtf": WORD_FILE,
    rb"(?s).{60}BOOKMOBI": f"is a Kindle book. {SAVE_AS_TEXT}",
    rb"\x1f\x8b|BZh\d1AY&SY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a": ARCHIVE,
}

# Old texts hold a few control characters, such as an end-of-file mark. Random bytes hold 10%.
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_MAX_CONTROL_SHARE = 0.02

_HTML_START = re.compile(
    r"(?:\s|<\?xml[^>]*>|<!--.*?-->)*+<(?:!doctype\s+html|html|head|body)[\s>]", re.I | re.S
)
_HTML_TAG = re.compile(r"<(?:html|body|p|div|pre|br|h[1-6])[\s/>]", re.I)
_HTML_SUFFIXES = (".html", ".htm", ".xhtml")


def is_epub(head: bytes, name: str) -> bool:
    """Whether a file that starts with `head` should be opened as an EPUB. Refuses known formats."""
    for signature, reason in _REFUSED.items():
        if re.match(signature, head):
            raise LitkitError(f"{name} {reason}")
    if head.startswith(_ZIP) and name.lower().endswith((".docx", ".odt")):
        raise LitkitError(f"{name} {WORD_FILE}")
    return head.startswith(_ZIP) or (bool(head) and name.lower().endswith(".epub"))


def is_html(text: str, name: str) -> bool:
    if name.lower().endswith(_HTML_SUFFIXES):
        return bool(_HTML_TAG.search(text))
    return bool(_HTML_START.match(text[:HEAD_BYTES]))


def check_size(size: int, name: str) -> None:
    if size > MAX_BYTES:
        raise LitkitError(
            f"{name} is over the limit of {MAX_BYTES // 1_000_000} MB. Split it into its books."
        )


def is_binary(text: str) -> bool:
    head = text[:HEAD_BYTES]
    return len(_CONTROL.findall(head)) > _MAX_CONTROL_SHARE * len(head)


def check_text(text: str, name: str) -> None:
    if is_binary(text):
        raise LitkitError(
            f"{name} is a binary file, or UTF-16 with no byte-order mark. Save it as UTF-8 text."
        )
