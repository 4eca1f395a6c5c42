"""Find where sentences start. The rules read the text, so they suit any tokenizer."""

import re
from collections.abc import Iterable

from ..text.typography import straighten
from . import abbreviations
from .sentence_words import INTERJECTIONS, OPENERS, SPEECH_TAG

# From a mark that may end a sentence to the next word.
_GAP = re.compile(
    r"""(?P<stop>[.!?…—-](?:(?<=[.!?…])|(?<=[—-])(?=["']\s))(?:[.!?…]|\s\.(?!\w))*+)
    (?P<closers>(?:["'»)\]_*—-]|\s+[)\]])*+)
    (?P<space>\s*+)
    (?=(?P<openers>(?:[^\w.!?…,;:]|_){0,12}+[.…]{0,3}+)(?P<word>\w+))""",
    re.VERBOSE,
)
_LAST_WORD = re.compile(r"[\w&.]*\Z")
_DOTTED = re.compile(r"(?:[^\W\d]{1,2}\.)+[^\W\d]")  # p.m, U.S.A, Ph.D
_ITEM_NUMBER = re.compile(r"(?:\A|\n\s*\n)\s*(?:(?i:chapter) )?(?:\d{1,3}|[IVXLC]+)\Z")
_NAME_SO_FAR = re.compile(r"\b[A-Z][a-z]{0,3}\.\s+I\Z")
_INITIAL = re.compile(r"[A-Z]\.")
_LOOK_BACK = 24  # characters; enough for any abbreviation


class SentenceFinder:
    def __init__(self, extra_titles: Iterable[str] = ()) -> None:
        self.titles = _cases([*abbreviations.TITLES, *extra_titles])
        self.others = _cases(abbreviations.OTHERS)
        # With a capital, "Rev." is a title; without, "rev." may end a sentence.
        self.lower_titles = {title.lower() for title in self.titles}

    def starts(self, text: str) -> list[int]:
        """The offsets at which punctuation starts a new sentence."""
        text = straighten(text)
        caseless = text.islower()
        return [_start(gap) for gap in _GAP.finditer(text) if self._breaks(gap, caseless)]

    def _breaks(self, gap: re.Match[str], caseless: bool) -> bool:
        stop, closers, space, openers, word = gap.groups()
        if not space and not closers:  # 3.5, p.m., "well...no"
            return False
        if word[0].islower() and not (caseless and (stop == "." or not closers)):
            return False
        if stop == ".":
            return self._is_full_stop(gap, caseless)
        if "'" in closers or '"' in closers:
            return bool(openers) or not SPEECH_TAG.match(gap.string, gap.end())
        if stop[0] in "!?":
            calls = word == "I" or word in self.titles
            return not (calls and _word_before(gap).lower() in INTERJECTIONS)
        return word != "I"  # after an ellipsis, only a capital tells

    def _is_full_stop(self, gap: re.Match[str], caseless: bool) -> bool:
        before, word = _word_before(gap), gap["word"]
        text, at = gap.string, gap.start()
        if gap["closers"].strip("_") and gap["space"]:
            return True
        if before in self.titles or (caseless and before in self.lower_titles):
            return before in abbreviations.ALSO_PLACES and word in OPENERS
        if before in abbreviations.BEFORE_NUMBERS:
            return not word[0].isdigit()
        if before.isupper() or before.isdigit():
            window = text[max(at - _LOOK_BACK, 0) : at]
            if _ITEM_NUMBER.search(window):
                return False
            if before == "I":
                return not (_NAME_SO_FAR.search(window) or _INITIAL.match(text, gap.end()))
        is_initial = len(before) == 1 and before.isalpha()
        if is_initial or before in self.others or ("." in before and _DOTTED.fullmatch(before)):
            if before in abbreviations.LIST_ENDS:
                return word[0].isupper()
            opens = word in OPENERS and not _INITIAL.match(text, gap.end())
            return opens or bool(gap["openers"].strip("(_"))
        return True


def _cases(words: Iterable[str]) -> set[str]:
    return {form for word in words for form in (word, word.upper())}


def _word_before(gap: re.Match[str]) -> str:
    at = gap.start()
    word = gap.string[max(at - _LOOK_BACK, 0) : at].rpartition(" ")[2]
    return word if word.isalpha() else _LAST_WORD.findall(word)[0]


def _start(gap: re.Match[str]) -> int:
    """In `it.—"Then`, the quote mark opens the new sentence."""
    closers = gap["closers"]
    opening = 0 if gap["space"] else len(closers) - len(closers.rstrip("\"'_"))
    return gap.end() - opening
