"""What made a Doc's results."""

from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from typing import Any

from spacy.tokens import Doc

from .layer import Layer


@dataclass(frozen=True)
class Provenance(Layer):
    key = "provenance"
    component = "a litkit component"
    counts_tokens = False

    version: str  # of spacy_litkit
    settings: dict[str, dict[str, Any]]  # by component, in order of running


@cache
def installed_version() -> str:
    return version("spacy-litkit")


def record_settings(doc: Doc, component: str, settings: dict[str, Any]) -> None:
    earlier = Provenance.get(doc)
    so_far = earlier.settings if earlier else {}
    Provenance(installed_version(), {**so_far, component: settings}).save(doc)
