"""Which stored book each source is, or what a new one is called. A name never changes."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import count

from ..storage.escaping import printable
from .ledger import Entry
from .sources import Source


def name_books(
    digests: Mapping[Source, str | None], stored: Mapping[str, Entry]
) -> dict[str, Source]:
    """A source is the book that was stored from there, or else one with its content that moved."""
    by_location = {entry.source: name for name, entry in stored.items()}
    named = {by_location[s.location]: s for s in digests if s.location in by_location}
    absent = defaultdict(list)
    for name, entry in stored.items():
        if name not in named and entry.digest:
            absent[entry.digest].append(name)
    new = []
    for source, digest in digests.items():
        if source.location in by_location:
            continue
        if digest and absent[digest]:
            named[absent[digest].pop(0)] = source
        else:
            new.append(source)
    return named | _new_names(new, set(stored))


def _new_names(sources: list[Source], taken: set[str]) -> dict[str, Source]:
    """The shortest name that no other book has or could claim."""
    claims = Counter(name for source in sources for name in set(_candidates(source)))
    named = {}
    for source in sources:
        own = list(_candidates(source))
        free = (name for name in own if claims[name] == 1 and name not in taken)
        numbered = (name for n in count(2) if (name := f"{own[0]} ({n})") not in taken)
        name = next(free, None) or next(numbered)
        named[name] = source
        taken.add(name)
    return named


def _candidates(source: Source) -> Iterator[str]:
    """Such as emma, austen/emma, emma.txt, novels/austen/emma, austen/emma.txt, and so on."""
    if source.path is None:
        yield source.location
        return
    *folders, file = map(printable, source.path.parts[1:])
    stem = printable(source.path.stem)
    yield stem
    for depth in range(1, len(folders) + 1):
        yield "/".join([*folders[-depth:], stem])
        yield "/".join([*folders[len(folders) - depth + 1 :], file])
