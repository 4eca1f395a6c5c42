"""Functions that tests in several folders call. Shared fixtures are in conftest.py."""

import spacy
from typer.testing import CliRunner

from spacy_litkit.cli import app


def blank_with(*components, **settings):
    """A blank pipeline with our components, less their prefix. The last takes the settings."""
    nlp = spacy.blank("en")
    for number, name in enumerate(components, 1):
        nlp.add_pipe(f"litkit_{name}", config=settings if number == len(components) else {})
    return nlp


def invoke(*arguments):
    """Run the `litkit` command in this process, and let its errors through."""
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
