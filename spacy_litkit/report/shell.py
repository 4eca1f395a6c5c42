"""What every page shares: the styles, the escaping and the charts' runtime.

A page's template extends "shell.html" and fills its blocks `title`, `styles`, `masthead`, `main`
and `scripts`. The macro `figure` of "parts.html" embeds a chart. Every value is escaped.
"""

from functools import cache
from importlib.resources import files
from typing import Any

import pandas as pd
from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from ..annotations.provenance import installed_version
from ..storage.escaping import xml_safe
from .runtime import vega_script
from .typesetting import curl

_HOME = "spacy_litkit.report"


def render(template: str, *, package: str = _HOME, **context: Any) -> str:
    """One self-contained page, from a template in the folder templates/ of `package`."""
    return _environment(package).get_template(template).render(context)


@cache
def _environment(package: str) -> Environment:
    environment = Environment(
        loader=ChoiceLoader([PackageLoader(package), PackageLoader(_HOME)]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    environment.filters |= {
        "number": _number,
        "counted": _counted,
        "curl": curl,
        "xml_safe": xml_safe,
    }
    environment.tests["known"] = pd.notna
    environment.globals |= {
        "static": _static,
        "vega": lambda: Markup(vega_script()),
        "version": installed_version(),
    }
    return environment


def _static(name: str, package: str = _HOME) -> Markup:
    """A style sheet or a script from the folder static/ of a package."""
    return Markup((files(package) / "static" / name).read_text("utf-8"))


def _number(value: Any, format: str = ",") -> str:
    return "–" if pd.isna(value) else f"{value:{format}}".replace("-", "−")


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
