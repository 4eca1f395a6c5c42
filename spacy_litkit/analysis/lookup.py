"""From a name as a user types it to a character of the book."""

from difflib import get_close_matches

from spacy.tokens import Doc

from ..annotations.cast import Mentions
from ..errors import LitkitError
from ..text.cast import bare_key

SUGGESTIONS = 5


def find_character(doc: Doc, name: str) -> int:
    """The index into `Mentions.names` of a display name or an alias, in any letter case."""
    mentions, wanted = Mentions.of(doc), bare_key(str(name))
    if name in mentions.names:
        return list(mentions.names).index(name)
    owners = _owners(mentions)
    found = [mentions.names[character] for character in owners.get(wanted, ())]
    if len(found) == 1:
        return owners[wanted][0]
    if found:
        raise LitkitError(f"{name!r} could be {' or '.join(found)}. Give one of those names.")
    near = [alias for alias in owners if wanted in alias.split()]
    near += get_close_matches(wanted, owners)
    names = [mentions.names[character] for alias in near for character in owners[alias]]
    hint = "The nearest names are" if names else "The cast includes"
    listed = ", ".join(list(dict.fromkeys(names or mentions.names))[:SUGGESTIONS])
    raise LitkitError(
        f"There is no character {name!r}. "
        + (f"{hint}: {listed}." if listed else "None was found.")
    )


def _owners(mentions: Mentions) -> dict[str, list[int]]:
    """The characters that go by each name. A display name is never another's alias."""
    aliases: dict[str, set[int]] = {}
    for character, spellings in enumerate(mentions.aliases):
        for spelling in spellings:
            aliases.setdefault(bare_key(spelling), set()).add(character)
    shown = {bare_key(name): [character] for character, name in enumerate(mentions.names)}
    # A bare surname may be a minor character's alias, and yet mean the famous Miss to a reader.
    counts = mentions.counts()
    for name, (character,) in shown.items():
        owners = aliases.get(name.rpartition(" ")[2], set())
        if owners and counts[character] > max(counts[owner] for owner in owners):
            owners.add(character)
    return {alias: sorted(characters) for alias, characters in aliases.items()} | shown
