"""Options that several commands share, declared once as the fields of a dataclass."""

import inspect
from collections.abc import Callable
from dataclasses import is_dataclass
from typing import Any


def with_shared_options(command: Callable[..., None]) -> Callable[..., None]:
    """Show Typer the fields of each dataclass among the parameters as the command's own."""
    own = inspect.signature(command).parameters.values()
    bundles: dict[str, Any] = {p.name: p.annotation for p in own if is_dataclass(p.annotation)}
    fields = {name: inspect.signature(bundle).parameters for name, bundle in bundles.items()}

    def run(**options: Any) -> None:
        for name, bundle in bundles.items():
            options[name] = bundle(**{field: options.pop(field) for field in fields[name]})
        command(**options)

    flat = [
        field.replace(kind=field.KEYWORD_ONLY)
        for parameter in own
        for field in fields.get(parameter.name, {"": parameter}).values()
    ]
    run.__name__, run.__doc__ = command.__name__, command.__doc__
    run.__annotations__ = {field.name: field.annotation for field in flat}
    run.__dict__["__signature__"] = inspect.Signature(flat)
    return run
