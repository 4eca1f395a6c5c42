"""The `litkit` command: a thin layer over the functions.

Commands import their work when they run, so that `litkit --help` answers at once.
"""

import io
import sys
import warnings

import typer

from ..errors import LitkitError
from . import analyze, classify, corpus, sentiment, words

app = typer.Typer(
    help="Analyse books: chapters, cast, dialogue, networks, sentiment and phrases.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for module in (analyze, corpus, words, sentiment, classify):
    app.add_typer(module.app)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    warnings.formatwarning = lambda message, *_, **__: f"litkit: warning: {message}\n"
    try:
        app()
    except LitkitError as error:
        sys.exit(f"litkit: {error}")
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        sys.exit(f"litkit: {place}{error.strerror or error}")
