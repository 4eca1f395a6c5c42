"""A character while the cast is being worked out."""

from dataclasses import dataclass, field


@dataclass(eq=False)
class Character:
    """Aliases are indices into `Candidates.keys`. What is None is worked out from the text."""

    aliases: list[int] = field(default_factory=list)
    shared: list[int] = field(default_factory=list)  # those that other characters bear too
    name: str | None = None
    gender: str | None = None
    narrator: bool = False
