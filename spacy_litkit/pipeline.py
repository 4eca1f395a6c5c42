"""Build a pipeline from a config file."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from spacy import util
from spacy.language import Language
from thinc.api import ConfigValidationError

from .errors import LitkitError
from .text.decoding import decode

# configs/ is inside the installed package, and beside it in a checkout.
_PACKAGE = Path(__file__).parent
_CONFIGS = (_PACKAGE if (_PACKAGE / "configs").is_dir() else _PACKAGE.parent) / "configs"


def load(
    config: str | Path = "default",
    *,
    settings: Mapping[str, Mapping[str, Any]] | None = None,
    exclude: Iterable[str] = (),
) -> Language:
    """Build the pipeline of a bundled config ("default", "en_core_web_sm") or of a config file.

    `settings` overrides the config by component: `{"litkit_vader": {"mend": False}}`.
    `exclude` names components to leave out.
    """
    try:
        parsed = util.load_config_from_str(_config_text(config))
        _override(parsed.get("components", {}), settings or {})
        return util.load_model_from_config(parsed, exclude=list(exclude), auto_fill=True)
    except ConfigValidationError as error:
        cause = " ".join(str(error).split())
        raise LitkitError(f"The config {config} or its settings are wrong. {cause}") from error


def _override(components: dict[str, Any], settings: Mapping[str, Mapping[str, Any]]) -> None:
    for name, overrides in settings.items():
        if name not in components:
            raise LitkitError(f"There is no component {name}, only {', '.join(components)}.")
        for key, value in overrides.items():
            # A config holds only what JSON can.
            components[name][key] = str(value) if isinstance(value, Path) else value


def _config_text(config: str | Path) -> str:
    bundled = {file.stem: file for file in _CONFIGS.glob("*.cfg")}
    file = bundled.get(str(config), Path(config))
    if not file.is_file():
        raise LitkitError(
            f"There is no config {config}. Give the path of a .cfg file, "
            f"or one of: {', '.join(sorted(bundled))}."
        )
    return decode(file.read_bytes())
