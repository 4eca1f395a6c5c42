"""The `litkit` command: a thin layer over the functions.

Commands import their work when they run, so that `litkit --help` answers at once.
"""

import atexit
import gc
import io
import sys
import warnings

import typer

from ..errors import LitkitError
from . import analyze, classify, corpus, sentiment, words
from .printing import plain

_OBJECTS_BETWEEN_COLLECTIONS = 200_000

app = typer.Typer(
    help="Analyse books: chapters, cast, dialogue, networks, sentiment and phrases.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for module in (analyze, corpus, words, sentiment, classify):
    app.add_typer(module.app)


def main() -> None:
    # Importing the libraries makes many objects and little garbage, so the collector runs seldom,
    # and not at all on the way out.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    warnings.formatwarning = lambda message, *_, **__: f"litkit: warning: {plain(message)}\n"
    try:
        app()
    except LitkitError as error:
        sys.exit(f"litkit: {plain(error)}")
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        sys.exit(f"litkit: {plain(place)}{error.strerror or error}")
