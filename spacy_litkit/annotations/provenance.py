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

    version: str  # of spacy_litkit, when its first component ran
    settings: dict[str, dict[str, Any]]  # by component, in order of running


@cache
def installed_version() -> str:
    return version("spacy-litkit")


def record_settings(doc: Doc, component: str, settings: dict[str, Any]) -> None:
    if earlier := Provenance.get(doc):
        earlier.settings[component] = settings
    else:
        Provenance(installed_version(), {component: settings}).save(doc)
