"""Project Gutenberg books, downloaded once into the user's cache."""

import os
import re
import tempfile
import threading
import time
from pathlib import Path

from ...errors import LitkitError
from ..cache import cache_folder
from ..decoding import decode
from .formats import check_size, check_text

# Gutenberg's main site forbids robots.
DEFAULT_MIRROR = "https://gutenberg.pglaf.org"
USER_AGENT = "spacy-litkit (a Python library for analysing books)"
PAUSE_SECONDS = 2.0
SILENCE_SECONDS = 30.0
TOTAL_SECONDS = 300.0
_CHUNK_BYTES = 16_384

_END_MARKER = re.compile(rb"END OF (?:THE |THIS )?PROJECT GUTENBERG", re.I)
_REMEDY = "Try again, or name another mirror in LITKIT_MIRROR."


class _Pace:
    """Lets downloads through one at a time, with a pause between them."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.last = float("-inf")

    def __enter__(self) -> None:
        time.sleep(max(0.0, self.last + PAUSE_SECONDS - time.monotonic()))

    def __exit__(self, *_: object) -> None:
        self.last = time.monotonic()


_pace = _Pace()


def gutenberg_id(source: str | Path) -> int | None:
    """1400 for "pg:1400", and None for a path."""
    if not isinstance(source, str) or not source.lower().startswith("pg:"):
        return None
    if not re.fullmatch(r"\s*[0-9]{1,9}\s*", source[3:]):
        raise LitkitError(f"{source} is not a Gutenberg id. Write its number, as in pg:1400.")
    return int(source[3:])


def download(book_id: int, *, mirror: str | None = None) -> Path:
    """The path of a Gutenberg book in the cache. It is downloaded if it is not there yet.

    `mirror` defaults to `LITKIT_MIRROR`, and `LITKIT_CACHE` moves the cache.
    """
    path = cache_folder() / f"pg{book_id:d}.txt"
    mirror = mirror or os.environ.get("LITKIT_MIRROR") or DEFAULT_MIRROR
    url = f"{mirror.rstrip('/')}/cache/epub/{book_id}/{path.name}"
    try:
        with _pace.lock:
            if not path.is_file():
                path.parent.mkdir(parents=True, exist_ok=True)
                with _pace:
                    _store(_fetch(url, f"pg:{book_id}"), path)
    except OSError as error:
        raise LitkitError(
            f"Cannot write to the cache {path.parent}: {error.strerror}. "
            "Name another folder in LITKIT_CACHE."
        ) from error
    return path


def _fetch(url: str, name: str) -> bytes:
    import requests

    def failure(cause: str, remedy: str = _REMEDY) -> LitkitError:
        return LitkitError(f"Cannot download {name} from {url}: {cause}. {remedy}")

    deadline = time.monotonic() + TOTAL_SECONDS
    data = bytearray()
    try:
        with requests.get(
            url, headers={"User-Agent": USER_AGENT}, timeout=SILENCE_SECONDS, stream=True
        ) as response:
            if response.status_code == requests.codes.not_found:
                raise failure("there is no such text (404)", "Check the book's number.")
            if response.status_code != requests.codes.ok:
                raise failure(f"the mirror answered {response.status_code}")
            for chunk in response.iter_content(_CHUNK_BYTES):
                data += chunk
                check_size(len(data), name)
                if time.monotonic() > deadline:
                    raise requests.Timeout
    except requests.Timeout as error:
        raise failure("it timed out") from error
    except requests.ConnectionError as error:
        raise failure("the mirror does not answer") from error
    except ValueError as error:
        if isinstance(error, LitkitError):
            raise
        raise failure("that is no web address", "Start the mirror with https://.") from error
    except requests.RequestException as error:
        raise failure("the connection was cut") from error

    text = decode(bytes(data))
    check_text(text, name)
    if "html" in response.headers.get("Content-Type", "") or text.lstrip()[:1] in ("", "<"):
        raise failure("the mirror sent a web page or nothing, not the book")
    # Where the reply does not state its length, only the book itself can show that it is whole.
    framed = "Content-Length" in response.headers or "Transfer-Encoding" in response.headers
    if not framed and not _END_MARKER.search(data):
        raise failure("the connection was cut")
    return bytes(data)


def _store(data: bytes, path: Path) -> None:
    """Write by renaming, so that no other process ever sees half a book."""
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, path.name)
        draft.write_bytes(data)
        draft.replace(path)
