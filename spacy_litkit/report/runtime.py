"""Vega and Vega-Lite as one script, which a page carries so that it needs no network."""

from contextlib import suppress
from functools import cache
from importlib.metadata import version

import vl_convert

from ..storage.files import write_whole
from ..text.cache import cache_folder


@cache
def vega_script() -> str:
    """Bundling takes longer than analysing a novel, so the result is kept in the user's cache."""
    file = cache_folder() / f"vega-{version('vl-convert-python')}.js"
    with suppress(OSError):
        return file.read_text("utf-8")
    script = vl_convert.javascript_bundle("window.vegaEmbed = vegaEmbed;")
    with suppress(OSError):  # a cache that cannot be written costs only time
        write_whole(file, script.encode())
    return script
