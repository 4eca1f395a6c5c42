"""Checks on the options that analyses take."""

from collections.abc import Iterable, Sequence
from numbers import Integral
from typing import Any

from ..errors import LitkitError


def one_or_many(values: Any) -> list[Any]:
    """An option that takes one value or several, as a list."""
    many = isinstance(values, Iterable) and not isinstance(values, str)
    return list(values) if many else [values]


def one_of(value: Any, choices: Sequence[str], option: str) -> str:
    """The value of an option in lower case, which must be one of the `choices`."""
    if not isinstance(value, str) or value.lower() not in choices:
        raise LitkitError(f"{option} must be one of {', '.join(choices)}, not {value!r}.")
    return value.lower()


def at_least(minimum: int, **option: Any) -> int:
    """The value of one option, which must be a whole number of at least `minimum`."""
    ((name, value),) = option.items()
    if not isinstance(value, Integral) or int(value) < minimum:
        raise LitkitError(f"{name} must be a whole number of {minimum} or more, not {value!r}.")
    return int(value)
