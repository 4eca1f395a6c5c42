"""From a name as a user types it to a character of the book."""

from difflib import get_close_matches

import numpy as np
from spacy.tokens import Doc

from ..annotations.cast import NAME, Mentions
from ..annotations.tokens import Tokens
from ..errors import LitkitError
from ..text.typography import straighten

SUGGESTIONS = 5


def find_character(doc: Doc, name: str) -> int:
    """The index into `Mentions.names` of a display name or an alias, in any letter case."""
    mentions, wanted = Mentions.of(doc), _plain(str(name))
    if name in mentions.names:
        return list(mentions.names).index(name)
    owners = _owners(doc, mentions)
    found = [mentions.names[character] for character in owners.get(wanted, ())]
    if len(found) == 1:
        return owners[wanted][0]
    if found:
        raise LitkitError(f"{name!r} could be {' or '.join(found)}. Give one of those names.")
    near = [alias for alias in owners if wanted in alias.split()] + get_close_matches(
        wanted, owners
    )
    names = [mentions.names[character] for alias in near for character in owners[alias]]
    hint = "The nearest names are" if names else "The cast includes"
    listed = ", ".join(list(dict.fromkeys(names or mentions.names))[:SUGGESTIONS])
    raise LitkitError(
        f"There is no character {name!r}. "
        + (f"{hint}: {listed}." if listed else "None was found.")
    )


def _owners(doc: Doc, mentions: Mentions) -> dict[str, list[int]]:
    """The characters that go by each name. A display name is never another's alias."""
    named = mentions.kind == NAME
    texts = Tokens.of(doc).texts(mentions.start[named], mentions.end[named])
    aliases: dict[str, set[int]] = {}
    for text, character in dict.fromkeys(
        zip(texts, mentions.character[named].tolist(), strict=True)
    ):
        aliases.setdefault(_plain(text), set()).add(character)
    shown = {_plain(name): [character] for character, name in enumerate(mentions.names)}
    # A bare surname may be a minor character's alias, and yet mean the famous Miss to a reader.
    counts = np.bincount(mentions.character, minlength=len(mentions.names))
    for name, (character,) in shown.items():
        owners = aliases.get(name.rpartition(" ")[2], set())
        if owners and counts[character] > max(counts[owner] for owner in owners):
            owners.add(character)
    return {alias: sorted(characters) for alias, characters in aliases.items()} | shown


def _plain(name: str) -> str:
    return " ".join(straighten(name).casefold().replace(".", " ").split()).removeprefix("the ")
