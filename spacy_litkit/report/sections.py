"""The tables and charts of each section of the report.

A section, or a part of one, is None if the pipeline lacked a component that it needs.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

import pandas as pd
import spacy
from spacy.tokens import Doc

from .. import charts
from ..analysis.network import centrality, network
from ..analysis.overview import overview
from ..analysis.sentiment import arc, extreme_sentences, table_arc
from ..analysis.sentiment.sentences import sentence_sentiment
from ..analysis.tables import table
from ..analysis.terms import WordFilter
from ..analysis.words.collocations import collocations
from ..analysis.words.dispersion import dispersion
from ..analysis.words.frequencies import frequencies, tag_counts
from ..analysis.words.funnel import funnel
from ..analysis.words.keyness import keyness
from ..analysis.words.ngrams import ngrams
from ..analysis.words.stream import ALL_WORDS
from ..annotations.cast import Mentions
from ..annotations.chapters import chapter_numbers
from ..annotations.meetings import Meetings
from ..annotations.provenance import Provenance
from ..annotations.sentiment import Sentiment
from ..charts.graph import drawn
from ..errors import LitkitError, MissingAnnotationError
from .contents import chapter_name
from .offsets import PageOffsets

Section = dict[str, Any]
T = TypeVar("T")

# Spearman's correlation of litkit_vader's scores with readers' ratings of EmoBank's fiction.
VADER_AGREEMENT = 0.42
_LEADING = 20  # characters and terms in a chart
_PHRASES = 15
_KEY_WORDS = 8
_SIGNIFICANT = 3.84  # the log-likelihood of p = 0.05
_ARC_POINTS = 201
_PHONE_WIDTH = 340


@dataclass(frozen=True)
class Book:
    """What several sections need, worked out once."""

    doc: Doc
    offsets: PageOffsets
    words: WordFilter
    sentences: pd.DataFrame | None  # of the story
    meetings: Meetings | None  # in the story


def if_annotated(analysis: Callable[..., T], *arguments: Any, **options: Any) -> T | None:
    try:
        return analysis(*arguments, **options)
    except MissingAnnotationError:
        return None


def overview_section(book: Book) -> Section:
    chapters = if_annotated(table, book.doc, "chapters")
    if chapters is not None:
        chapters["name"] = list(map(chapter_name, chapters.number, chapters.heading))
        chapters["full_name"] = list(
            map(chapter_name, chapters.number, chapters.heading, chapters.part)
        )
        if book.sentences is not None and "compound" in book.sentences:
            means = book.sentences.groupby("chapter").compound.mean()
            chapters["sentiment"] = chapters.number.map(means)
    return {
        "facts": overview(book.doc),
        "chapters": chapters,
        "removed": if_annotated(table, book.doc, "removed"),
        "provenance": Provenance.get(book.doc),
    }


def cast_section(book: Book) -> Section:
    cast = table(book.doc, "characters")
    if cast.empty:
        return {}
    cast["share"] = cast.words_spoken.fillna(0).astype(float) / max(cast.words_spoken.sum(), 1)
    speakers = cast[cast.share > 0].nlargest(_LEADING, "share")
    leading = cast.character.head(_LEADING).tolist()
    return {
        "table": cast,
        "dispersion": charts.dispersion(dispersion(book.doc, characters=leading), order=leading),
        "dialogue": charts.bars(speakers, "character", "share", format=".1%")
        if len(speakers)
        else None,
        "key_words": _key_words(book, "speaker"),
    }


def network_section(book: Book) -> Section:
    graph, meetings = network(book.doc), book.meetings
    if meetings is None or not graph.number_of_edges():
        return {}
    names = pd.Index(Mentions.of(book.doc).names)
    ties = {
        "source": names[meetings.source],
        "target": names[meetings.target],
        "chapter": chapter_numbers(book.doc, meetings.start),
    }
    by_chapter = pd.DataFrame(ties).value_counts(sort=False).reset_index(name="weight")
    measures = centrality(graph)
    return {
        "chart": charts.network(graph, measures=measures, by_chapter=by_chapter),
        "measures": measures[measures.strength > 0],
        "drawn": len(drawn(graph, measures)),
        "unit": meetings.unit,
    }


def arc_section(book: Book) -> Section:
    doc, sentiment, sentences = book.doc, Sentiment.of(book.doc), book.sentences
    if sentences is None or sentences.empty:
        return {}
    first, *others = sentiment.scorers
    curve = table_arc(sentences, points=min(max(len(sentences), 2), _ARC_POINTS))
    curves = {first: curve} | {scorer: arc(doc, scorer=scorer) for scorer in others}
    extremes = extreme_sentences(doc)
    textblob = [name for name, own in sentiment.scorers.items() if own["method"] == "textblob"]
    return {
        "method": sentiment.scoring()["method"],
        "agreement": VADER_AGREEMENT,
        "arc": charts.arc(curve, sentences),
        "histogram": charts.histogram(sentences),
        "extremes": extremes.assign(**book.offsets.of_source(extremes.start, extremes.end)),
        "compared": charts.arcs(curves) if others else None,
        "polarity": charts.polarity(sentence_sentiment(doc, scorer=textblob[0]))
        if textblob
        else None,
    }


def words_section(book: Book) -> Section:
    doc, words = book.doc, book.words
    terms = frequencies(doc, words=words)
    if terms.empty:
        return {}
    tags = if_annotated(tag_counts, doc)
    phrases = partial(if_annotated, ngrams, doc, words=words, min_count=2, top=_PHRASES)
    return {
        "form": words.form,
        "cloud": charts.word_cloud(terms),
        "phone_cloud": charts.word_cloud(terms, top=50, width=_PHONE_WIDTH),
        "frequencies": charts.bars(terms, top=_LEADING),
        "cumulative": charts.cumulative(frequencies(doc, words=ALL_WORDS)),
        "tags": None
        if tags is None
        else charts.bars(tags.assign(tag=tags.tag.map(_tag_name)), "tag"),
        "tag_names": {} if tags is None else {_tag_name(tag): tag for tag in tags.tag},
        "funnel": charts.funnel(funnel(doc, words=words)),
        "pairs": phrases(2),
        "triples": phrases(3),
        "collocations": if_annotated(collocations, doc, words=words, top=_PHRASES),
        "key_words": _key_words(book, "chapter"),
    }


def _tag_name(tag: str) -> str:
    return (spacy.glossary.GLOSSARY.get(tag) or "untagged").capitalize()


def _key_words(book: Book, by: str) -> dict[Any, list[str]]:
    """The terms that each speaker or chapter uses more than the others do."""
    try:
        found = keyness(book.doc, by=by, words=book.words, top=_KEY_WORDS)
    except LitkitError:  # there are no others
        return {}
    return found[found.log_likelihood >= _SIGNIFICANT].groupby(by).term.agg(list).to_dict()
