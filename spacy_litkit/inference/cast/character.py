"""A character of the cast, before their mentions are settled."""

from dataclasses import dataclass, field

UNNAMED = "Narrator"


@dataclass(eq=False)
class Character:
    """Aliases are spelt as by `name_key`. What is None is worked out from the mentions."""

    aliases: list[str] = field(default_factory=list)
    shared: list[str] = field(default_factory=list)  # those that other characters bear too
    name: str | None = None
    gender: str | None = None
    narrator: bool = False
    # One who is dropped keeps their share of a shared name, so that it goes to nobody else.
    dropped: bool = False
