"""Find where punctuation starts a sentence. The rules read the text, so they suit any tokenizer."""

import re
from collections.abc import Iterable

from ...text import abbreviations
from ...text.typography import PARAGRAPH_BREAK, straighten
from ..speech.verbs import SPEECH_VERBS
from .sentence_words import INTERJECTIONS, NOT_AFTER_TAG, NOT_SPEAKERS, OPENERS, PLAIN_VERBS

# From a mark that may end a sentence to the next word. A dash counts if it breaks off speech.
_GAP = re.compile(
    r"""(?P<stop>[.!?…—-](?:(?<=[.!?…])|(?=["']\s))(?:[.!?…]|\s\.(?!\w))*+)
    (?P<closers>(?:["'»)\]_*—-]|\s[)\]])*+)
    (?P<space>\s*+)
    (?=(?P<openers>(?:[^\w.!?…,;:]|_){0,12}+[.…]{0,3}+)(?P<word>\w+))?""",
    re.VERBOSE,
)
# "Mr. Grey quietly asked", and the word after it unless punctuation comes first.
_TAG = re.compile(r"(?:[A-Z][\w-]*\.?\s+){1,4}(?:\w+ly\s+|had\s+)?(\w+)(?:\s+(\w+))?")
_LAST_WORD = re.compile(r"(?:[\w&.]|(?<=[\w.])'(?=\w))*\Z")  # the "t" of "don't" is no initial
_DOTTED = re.compile(r"(?:[^\W\d]{1,2}\.)+[^\W\d]")  # p.m, U.S.A, Ph.D
# "4. The Ford", at the start of a paragraph.
_ITEM_NUMBER = re.compile(
    r"(?:\A|\n\s*\n)\s*(?:(?i:chapter|book|part|act|scene) )?(?:\d{1,3}|[IVXLC]+)\Z"
)
_NAME_SO_FAR = re.compile(r"\b(?:[A-Z]|Mrs?|Dr)\.\s+I\Z")
_INITIAL = re.compile(r"[A-Z]\.")
_LOOK_BACK = 24  # characters; enough for any abbreviation
_LONGEST_UNLISTED = 4  # letters; a longer word is taken for no abbreviation

Gap = re.Match[str]


class SentenceFinder:
    def __init__(self, extra_titles: Iterable[str] = ()) -> None:
        self.titles = _with_capitals([*abbreviations.TITLES, *extra_titles])
        self.others = _with_capitals(abbreviations.OTHERS)
        self.lower_case = {word.lower() for word in self.titles | self.others}

    def starts(self, text: str) -> list[int]:
        """The offsets of sentences that start inside a paragraph."""
        text = straighten(text)
        caseless = text.islower()
        return [_start(gap) for gap in _GAP.finditer(text) if self._breaks(gap, caseless)]

    def _breaks(self, gap: Gap, caseless: bool) -> bool:
        stop, closers, space, openers, word = gap.groups()
        # Without a space, the mark is part of "3.5", "p.m." or "well...no".
        if not word or not (space or closers) or space == PARAGRAPH_BREAK:
            return False
        if word[0].islower():
            return self._breaks_without_capital(gap, caseless)
        if stop == ".":
            return bool(space and closers.strip("_")) or self._is_full_stop(gap)
        if not openers and _is_tag(gap):
            return False
        if closers:
            return True
        if stop[0] in "!?":  # "Oh! Mr. Grey" runs on
            calls = word == "I" or word in self.titles
            return not (calls and _word_before(gap).lower() in INTERJECTIONS)
        return word != "I" or bool(openers)  # after an ellipsis, only a capital tells

    def _breaks_without_capital(self, gap: Gap, caseless: bool) -> bool:
        if gap["stop"] != ".":
            return caseless and gap["stop"][-1] in "!?" and not gap["closers"]
        before = _word_before(gap)
        if before.lower() in self.lower_case or _DOTTED.fullmatch(before):
            return False
        if caseless:
            return len(before) != 1
        return len(before) > _LONGEST_UNLISTED and before.isalpha() and not gap["closers"]

    def _is_full_stop(self, gap: Gap) -> bool:
        before, word = _word_before(gap), gap["word"]
        if before in self.titles:
            return before in abbreviations.ALSO_PLACES and word in OPENERS
        if before in abbreviations.BEFORE_NUMBERS:
            return not word[0].isdigit()
        if before in abbreviations.LIST_ENDS:
            return word[0].isupper()
        text, at = gap.string, gap.start()
        if before.isupper() or before.isdigit():
            look_from = max(at - _LOOK_BACK, 0)
            if _ITEM_NUMBER.search(text, look_from, at):
                return False
            if before == "I":
                in_name = _NAME_SO_FAR.search(text, look_from, at)
                return not (in_name or _INITIAL.match(text, gap.end()))
        is_initial = len(before) == 1 and before.isalpha()
        if is_initial or before in self.others or ("." in before and _DOTTED.fullmatch(before)):
            opens = word in OPENERS and not _INITIAL.match(text, gap.end())
            return opens or bool(gap["openers"].strip("(_"))
        return True


def _with_capitals(words: Iterable[str]) -> set[str]:
    return {form for word in words for form in (word, word.upper())}


def _word_before(gap: Gap) -> str:
    at = gap.start()
    word = gap.string[max(at - _LOOK_BACK, 0) : at].rpartition(" ")[2]
    return word if word.isalpha() else _LAST_WORD.findall(word)[0].lstrip("_.")


def _is_tag(gap: Gap) -> bool:
    """Whether what follows only says who spoke: `"Is it you?" Ann asked.`"""
    tag = gap["word"] not in NOT_SPEAKERS and _TAG.match(gap.string, gap.end())
    if not tag or tag[1] not in SPEECH_VERBS:
        return False
    verb, after = tag.groups()
    if after is None or after.endswith("ly"):
        return True
    return bool(gap["closers"]) and verb in PLAIN_VERBS and after not in NOT_AFTER_TAG


def _start(gap: Gap) -> int:
    """In `it.—"Then`, the quote mark opens the new sentence."""
    closers = gap["closers"]
    opening = 0 if gap["space"] else len(closers) - len(closers.rstrip("\"'_"))
    return gap.end() - opening
