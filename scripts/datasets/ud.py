"""Universal Dependencies treebanks (CoNLL-U files), as running text."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

# GUM and LinES both number their sentences as DOCUMENT-NUMBER.
_DOCUMENT = re.compile(r"^# sent_id = (.*)-\d+$", re.MULTILINE)
_TEXT = re.compile(r"^# text = (.*)$", re.MULTILINE)
_NEW_PARAGRAPH = re.compile(r"^# newpar", re.MULTILINE)
# Contractions (3-4) and empty nodes (3.1) have rows too, but are no words.
_WORD = re.compile(r"^\d+\t(.*?)\t(.*?)\t(.*?)\t", re.MULTILINE)


class Word(NamedTuple):
    start: int
    end: int
    text: str
    lemma: str
    pos: str


@dataclass(frozen=True)
class Passage:
    name: str
    text: str
    sentence_starts: list[int]
    words: list[Word]


def split_documents(treebank: str) -> dict[str, list[str]]:
    """The CoNLL-U block of each sentence, by the name of its document."""
    documents = defaultdict(list)
    for block in treebank.split("\n\n"):
        if document := _DOCUMENT.search(block):
            documents[document[1]].append(block)
    return dict(documents)


def read_passages(folder: Path) -> Iterator[Passage]:
    """Each document of each .conllu file in `folder`."""
    for path in sorted(folder.glob("*.conllu")):
        for name, blocks in split_documents(path.read_text("utf-8")).items():
            yield join_sentences(name, blocks)


def join_sentences(name: str, blocks: Iterable[str]) -> Passage:
    text, starts = "", []
    words: list[Word] = []
    for block in blocks:
        if text:
            text += "\n\n" if _NEW_PARAGRAPH.search(block) else " "
        starts.append(len(text))
        text += _TEXT.findall(block)[0].strip()
        words += _words(block, text, starts[-1])
    return Passage(name, text, starts, words)


def _words(block: str, text: str, cursor: int) -> Iterator[Word]:
    for form, lemma, pos in _WORD.findall(block):
        start = text.find(form, cursor)
        if start >= 0:
            cursor = start + len(form)
            yield Word(start, cursor, form, lemma, pos)
