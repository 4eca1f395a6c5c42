"""The characters, and the places that mention them."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from .layer import Bools, Ints, SpanLayer

KINDS = ("name", "narrator")  # a name with its title or a role such as the Groom; a narrator's "I"
NAME, NARRATOR = range(len(KINDS))


@dataclass(frozen=True)
class Mentions(SpanLayer):
    """A row for each mention; they do not overlap. A character is an index into `names`."""

    key = "mentions"
    component = "litkit_characters"

    character: Ints
    kind: Ints  # an index into KINDS
    names: list[str]  # each character's display name, unique in the book
    genders: list[str]  # each character's: "female", "male" or "unknown"
    aliases: list[dict[str, int]] = field(default_factory=list)  # each character's, with counts
    shared: list[str] = field(default_factory=list)  # aliases that the context has to settle
    # People whom the user left out still speak, and their lines must not go to anyone else.
    # Their start, end, character and kind are the four rows; they are numbered on from `names`.
    left_out: Ints = field(default_factory=lambda: np.zeros((4, 0), np.int64))
    left_out_genders: list[str] = field(default_factory=list)

    def with_left_out(self) -> "Mentions":
        """The mentions of everyone who was found. Those who were left out have no name."""
        if not self.left_out_genders:
            return self
        rows = np.hstack([(self.start, self.end, self.character, self.kind), self.left_out])
        start, end, character, kind = rows[:, rows[0].argsort()]
        genders = [*self.genders, *self.left_out_genders]
        return Mentions(start, end, character, kind, self.names, genders)

    def counts(self) -> Ints:
        """How many mentions each character has."""
        return np.bincount(self.character, minlength=len(self.names))

    def narrates(self) -> Bools:
        """Whether each character is a narrator."""
        return np.bincount(self.character[self.kind == NARRATOR], minlength=len(self.names)) > 0

    def labels(self) -> Iterable[str]:
        return [self.names[character] for character in self.character.tolist()]
