"""Find the run of numbered headings that fits the book as a whole."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median

from .headings import Heading
from .numerals import LAST
from .vocabulary import CHAPTER_WORDS, PART_WORDS

Run = list[Heading]

ENOUGH_COVERAGE = 0.5
_FULL_COVERAGE = 0.8
FEWEST_IN_PART = 4  # chapters, on average; a story has fewer sections
_LONGEST_CHAPTER = 6  # times the median; text beyond that is not explained by its heading
_LONGEST_ENTRY = 1500  # characters between the items of a list, or the stanzas of a poem
_ENTRY_SHARE = 0.15  # of the room that each heading would have if they were spread evenly
_FEWEST_VERSES = 20
_UNDIVIDED_SHARE = 0.25
_MOST_KINDS = 30
_LONGEST_SKIP = 3  # numbers that a run may jump


def runs_by_kind(headings: Sequence[Heading], size: int) -> dict[str, Run]:
    """The headings of each kind that count upwards, without the contents lists among them."""
    kinds: dict[str, Run] = defaultdict(list)
    for heading in headings:
        # "II. The Ford" and "II." are on different levels where a book has both.
        kinds[heading.kind + " titled" * (heading.is_bare and bool(heading.title))].append(heading)
    runs = {kind: _in_sequence(_without_lists(run, size)) for kind, run in kinds.items()}
    longest = sorted(runs, key=lambda kind: -len(runs[kind]))[:_MOST_KINDS]
    return {kind: runs[kind] for kind in longest if runs[kind]}


def chapter_run(runs: dict[str, Run], candidates: Run, size: int) -> Run:
    """The headings at the level of chapters, or none. `candidates` may fill gaps among them."""
    joined = (_with_ends(run, [*runs.values()]) for run in runs.values())
    fitting = [run for run in joined if _fits(run, size)]
    stories = [run for run in fitting if run[0].title and run[0].kind not in PART_WORDS]
    fitting = [run for run in fitting if not any(divides_some(run, s, size) for s in stories)]
    if not fitting:
        return []
    best = max(fitting, key=lambda run: (_rank(run, size), len(run)))
    best = _with_missing(best, candidates)
    framing = [heading for run in runs.values() for heading in _framing(run, best)]
    return in_order(best, framing)


def in_order(*runs: Run) -> Run:
    return sorted((heading for run in runs for heading in run), key=lambda heading: heading.start)


def rows_of(run: Run) -> set[int]:
    """The paragraphs that the headings take up."""
    return {row for heading in run for row in heading.rows}


def sizes(run: Run, size: int) -> list[int]:
    """The characters from each heading to the next."""
    return [b - a for a, b in pairwise([*(heading.start for heading in run), size])]


def coverage(run: Run, size: int) -> float:
    """The share of the text that lies in sections of a likely length."""
    lengths = sizes(run, size)
    longest = _LONGEST_CHAPTER * median(lengths[:-1] or lengths)
    return sum(min(length, longest) for length in lengths) / size


def divides_some(sections: Run, stories: Run, size: int) -> bool:
    """Whether the count starts afresh within some of the stories, and others go without."""
    starts = [story.start for story in stories]
    first_numbers = {bisect_right(starts, h.start) - 1: h.number for h in reversed(sections)}
    undivided = sum(n for row, n in enumerate(sizes(stories, size)) if row not in first_numbers)
    # A story's first section often has no number.
    starts_afresh = len(first_numbers) > 1 and max(first_numbers.values()) <= 2
    return starts_afresh and -1 not in first_numbers and undivided > _UNDIVIDED_SHARE * size


def covers_enough(run: Run, size: int) -> bool:
    """Whether the run accounts for the book. A play's preface may be the longer half."""
    is_play = len(run) > 2 and run[0].number == 1 and run[0].kind in ("act", "scene")
    return coverage(run, size) >= ENOUGH_COVERAGE / (2 if is_play else 1)


def _fits(run: Run, size: int) -> bool:
    first = run[0]
    if len(run) == 1:
        opens = first.number == 1 or first.title is None
        return first.kind == "chapter" and opens and first.end < size
    return first.kind == "chapter" or covers_enough(run, size)


def _rank(run: Run, size: int) -> int:
    """Chapters by name come first; then other named units, bare numbers, parts, and verses."""
    first = run[0]
    if len(run) == 1 or coverage(run, size) < ENOUGH_COVERAGE / 2:
        return 0
    if first.kind in CHAPTER_WORDS:
        return 6 if first.kind == "chapter" else 5
    if first.kind in PART_WORDS:
        return 2
    are_verses = median(sizes(run, size)) < _LONGEST_ENTRY < size / _FEWEST_VERSES
    are_strays = 2 * len(run) < max(heading.number for heading in run)
    if first.is_bare and (are_verses or are_strays):
        return 1
    # Of two such runs, one that keeps starting again has sections of the other's chapters,
    # unless the other has so few headings that they are parts.
    restarts = sum(heading.number == 1 for heading in run)
    few_each = restarts > 1 and len(run) < FEWEST_IN_PART * restarts
    return 3 if few_each or coverage(run, size) < _FULL_COVERAGE else 4


def _without_lists(run: Run, size: int) -> Run:
    """Drop the streaks of headings that stand too close together to be chapters."""
    closest = min(_LONGEST_ENTRY, _ENTRY_SHARE * size / len(run))
    # A heading that comes again at once was printed twice, or was the last entry of a list.
    run = [
        a for a, b in pairwise(run) if a.number != b.number or b.start - a.end > max(closest, 2)
    ] + run[-1:]
    kept: Run = []
    for first, last in _streaks(run, closest):
        streak, following = run[first : last + 1], run[last + 1 : last + 2]
        continues = bool(kept) and kept[-1].number + 1 == streak[0].number
        goes_on = any(h.number == streak[-1].number + 1 for h in following)
        is_empty = all(b.start - a.end <= 2 for a, b in pairwise(streak))
        short_chapters = continues or (goes_on and len(streak) <= 3)
        if len(streak) == 1 or (short_chapters and not is_empty):
            kept += streak
    return kept


def _streaks(run: Run, closest: float) -> Iterator[tuple[int, int]]:
    first = 0
    for row, (a, b) in enumerate(pairwise(run)):
        ascends = b.number > a.number or b.number == LAST
        if not ascends or b.start - a.end > max(closest, 2):
            yield first, row
            first = row + 1
    yield first, len(run) - 1


def _in_sequence(run: Run) -> Run:
    """Drop the headings that no neighbour's number supports. A chapter's may be a misprint."""
    if len(run) == 1 and run[0].kind in (*CHAPTER_WORDS, *PART_WORDS):
        return run
    kept: Run = []
    for heading, upcoming in zip(run, [*(h.number for h in run[1:]), 0], strict=False):
        number, previous = heading.number, kept[-1].number if kept else 0
        is_stray = upcoming == previous + 1  # the count goes on as well without it
        follows = number in (LAST, previous + 1) or (
            0 < number - previous <= _LONGEST_SKIP and not is_stray
        )
        is_misprint = upcoming == previous + 2
        leads = upcoming == number + 1 and (number == 1 or not is_stray)
        is_named = heading.kind in CHAPTER_WORDS and (not is_stray or 0 <= number - previous <= 1)
        if (
            is_named
            or (kept and (follows or is_misprint))
            or leads
            or (number == 1 and heading.kind in PART_WORDS)
        ):
            kept.append(heading)
    return kept


def _with_ends(run: Run, others: list[Run]) -> Run:
    """Join a run to those that count up to it, or on from it, in another style."""
    for other in others:
        if other[0].kind in PART_WORDS:
            continue
        if other[-1].start < run[0].start and other[-1].number + 1 == run[0].number:
            run = other + run
        elif run[-1].start < other[0].start and run[-1].number + 1 == other[0].number:
            run = run + other
    return run


def _with_missing(run: Run, candidates: Run) -> Run:
    """Fill the gaps in the numbering with headings that are styled another way, or misprinted."""
    filled: Run = []
    upcoming = iter(run)
    following = next(upcoming, None)
    for above, heading in zip([None, *candidates], candidates, strict=False):
        if heading is following:
            filled.append(heading)
            following = next(upcoming, None)
        elif heading.kind not in PART_WORDS and (
            _is_next(heading, filled, following) or _opens_part(heading, above, filled)
        ):
            filled.append(heading)
    return filled


def _is_next(heading: Heading, filled: Run, following: Heading | None) -> bool:
    previous = filled[-1].number if filled else 0
    if heading.number != previous + 1:
        return False
    if following and following.number > 1:
        return heading.number < following.number
    # Nothing bounds the count at the end of a part, so the style must hold there.
    return previous > _LONGEST_SKIP and heading.kind == filled[-1].kind


def _opens_part(heading: Heading, above: Heading | None, filled: Run) -> bool:
    """A part's only chapter has no neighbour to support its number."""
    if not (filled and above and above.kind in PART_WORDS and heading.number == 1):
        return False
    is_alike = heading.kind == filled[-1].kind and heading.is_bare and not heading.title
    return is_alike and heading.block.row - above.block.row <= 2


def _framing(run: Run, chapters: Run) -> Run:
    """A named run that stands wholly outside the chapters, such as letters that open a novel."""
    first, last = chapters[0].start, chapters[-1].start
    if len(run) < 2 or run[0].is_bare or run[0].kind in PART_WORDS or run[0].number != 1:
        return []
    outside = all(not first <= heading.start <= last for heading in run)
    return run if outside else []
