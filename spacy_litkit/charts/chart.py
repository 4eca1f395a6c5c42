"""A chart, which shows in a notebook, saves as a file and goes into a page."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import vl_convert

from ..errors import LitkitError
from ..storage.files import write_whole
from .theme import CONFIG

Spec = dict[str, Any]

SCHEMA = "https://vega.github.io/schema/vega-lite/v6.json"
PRINT_SCALE = 3  # pixels to a point: about 300 dots an inch at the width of a page
FORMATS = (".png", ".svg", ".pdf", ".json")


@dataclass(frozen=True, repr=False)
class Chart:
    """`spec` is Vega-Lite, with the data inside it."""

    spec: Spec

    @classmethod
    def of(cls, description: str, **spec: Any) -> "Chart":
        """A chart in the shared theme. Screen readers speak the description."""
        return cls({"$schema": SCHEMA, "description": description, "config": CONFIG, **spec})

    def properties(self, **properties: Any) -> "Chart":
        """A copy with other top-level properties, such as `title`, `width` and `height`."""
        return Chart(self.spec | properties)

    def save(self, path: str | Path, *, scale: float = PRINT_SCALE) -> None:
        """Write PNG, SVG, PDF or Vega-Lite JSON, by the ending of `path`. `scale` is for PNG."""
        match Path(path).suffix.lower():
            case ".png":
                data = vl_convert.vegalite_to_png(self.spec, scale=scale)
            case ".pdf":
                data = vl_convert.vegalite_to_pdf(self.spec)
            case ".svg":
                data = self._repr_svg_().encode()
            case ".json":
                data = json.dumps(self.spec).encode()
            case _:
                endings = ", ".join(FORMATS)
                raise LitkitError(f"Cannot tell the format of {path}. End it in one of {endings}.")
        write_whole(Path(path), data)

    def _repr_svg_(self) -> str:
        return vl_convert.vegalite_to_svg(self.spec)

    def __repr__(self) -> str:
        return f"<Chart: {self.spec['description']}>"
