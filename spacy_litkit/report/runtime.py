"""Vega and Vega-Lite as one script, which a page carries so that it needs no network."""

import tempfile
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

import vl_convert

from ..text.cache import cache_folder


@cache
def vega_script() -> str:
    """Bundling takes longer than analysing a novel, so the result is kept in the user's cache."""
    file = cache_folder() / f"vega-{version('vl-convert-python')}.js"
    with suppress(OSError):
        return file.read_text("utf-8")
    script = vl_convert.javascript_bundle("window.vegaEmbed = vegaEmbed;")
    with suppress(OSError):  # a cache that cannot be written costs only time
        _write_whole(file, script)
    return script


def _write_whole(file: Path, text: str) -> None:
    """Another process never sees half of the file."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=file.parent) as scratch:
        draft = Path(scratch, file.name)
        draft.write_text(text, "utf-8")
        draft.replace(file)
