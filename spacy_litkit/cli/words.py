"""The commands on words and phrases."""

from enum import StrEnum
from shutil import get_terminal_size
from typing import Annotated

import typer

from .bundles import with_shared_options
from .counting import Book, Filter, Output
from .printing import Format, FormatOption, plain, print_table
from .selecting import ByOption, Grouping

app = typer.Typer()

Query = Annotated[str, typer.Argument(metavar="WORD", help="A word, or a phrase in quotes.")]
Length = Annotated[int, typer.Option("--n", "-n", min=1, help="Terms in a phrase.")]
MinCount = Annotated[int, typer.Option(min=1, help="Leave out what is rarer than this.")]
Bridge = Annotated[bool, typer.Option("--bridge", help="Join terms across dropped words.")]
Seed = Annotated[int, typer.Option(min=0, help="The same seed gives the same result.")]

_MARGINS = 14  # of a concordance line: the chapter, and the gaps between columns
# What fits a terminal when there is a row for each group.
_BRIEF_STATISTICS = ["sentences", "words", "types", "mattr", "reading_ease", "grade"]


class Measure(StrEnum):
    pmi = "pmi"
    log_likelihood = "log_likelihood"


class Method(StrEnum):
    nmf = "nmf"
    lda = "lda"


@app.command()
@with_shared_options
def frequencies(book: Book, output: Output, filter: Filter, min_count: MinCount = 1) -> None:
    """The most frequent words: lemmas, without function words."""
    from ..analysis.words.frequencies import frequencies
    from ..analysis.words.stream import CONTENT_WORDS

    words, by = filter.over(CONTENT_WORDS), output.by
    output.print(frequencies(book.open(words, by), by=by, words=words, min_count=min_count))


@app.command()
@with_shared_options
def ngrams(
    book: Book,
    output: Output,
    filter: Filter,
    n: Length = 2,
    min_count: MinCount = 1,
    bridge: Bridge = False,
) -> None:
    """The most frequent phrases: lemmas side by side, without function words."""
    from ..analysis.words.ngrams import ngrams
    from ..analysis.words.stream import CONTENT_WORDS

    words, by = filter.over(CONTENT_WORDS), output.by
    text = book.open(words, by)
    output.print(ngrams(text, n, by=by, words=words, min_count=min_count, bridge=bridge))


@app.command()
@with_shared_options
def collocations(
    book: Book,
    output: Output,
    filter: Filter,
    measure: Annotated[Measure, typer.Option(case_sensitive=False, help="Sort by.")] = Measure.pmi,
    min_count: MinCount = 5,
    bridge: Bridge = False,
) -> None:
    """Pairs of words that occur together more than by chance."""
    from ..analysis.words.collocations import collocations
    from ..analysis.words.stream import CONTENT_WORDS

    words, by = filter.over(CONTENT_WORDS), output.by
    text = book.open(words, by)
    output.print(
        collocations(text, by=by, words=words, measure=measure, min_count=min_count, bridge=bridge)
    )


@app.command()
@with_shared_options
def concordance(
    book: Book,
    query: Query,
    output: Output,
    filter: Filter,
    width: Annotated[int | None, typer.Option(min=0, help="Characters on each side.")] = None,
) -> None:
    """A word or a phrase in its contexts, in any letter case."""
    from ..analysis.words.concordance import WIDTH, concordance
    from ..analysis.words.stream import ALL_TOKENS

    words, by = filter.over(ALL_TOKENS), output.by
    on_screen = output.format is Format.table
    if width is None:
        room = (get_terminal_size().columns - len(query) - _MARGINS) // 2
        width = max(room, _MARGINS) if on_screen else WIDTH
    lines = concordance(book.open(words, by), query, by=by, words=words, width=width)
    if on_screen:
        lines = lines.drop(columns=["start", "end"]).assign(left=lines["left"].str.rjust(width))
    output.print(lines)


@app.command()
@with_shared_options
def keywords(
    book: Book,
    output: Output,
    filter: Filter,
    against: Annotated[
        str | None, typer.Option(metavar="BOOK", help="Another book to compare with.")
    ] = None,
    tfidf: Annotated[bool, typer.Option("--tfidf", help="Rank by TF-IDF among groups.")] = False,
    n: Length = 1,
    min_count: MinCount = 3,
) -> None:
    """The words that set a selection apart from the rest, or each chapter from the others."""
    from ..analysis.words.distinctive import distinctive_words
    from ..analysis.words.keyness import keyness
    from ..analysis.words.stream import CONTENT_WORDS

    if tfidf and against:
        raise typer.BadParameter("--tfidf compares the groups of one book, so omit --against.")
    if tfidf or not (against or book.chapter or book.speaker or book.mode or book.about):
        output.by = output.by or Grouping.chapter
    words, by = filter.over(CONTENT_WORDS), output.by
    text = book.open(words, by)
    if tfidf:
        output.print(distinctive_words(text, n, by=by, words=words, min_count=min_count, top=None))
    else:
        reference = Book(against).open(words) if against else None
        output.print(keyness(text, reference, n=n, by=by, words=words, min_count=min_count))


@app.command()
@with_shared_options
def topics(
    book: Book,
    filter: Filter,
    count: Annotated[int, typer.Option(min=1, help="How many topics.")] = 10,
    method: Annotated[Method, typer.Option(case_sensitive=False, help="The model.")] = Method.nmf,
    top: Annotated[int, typer.Option(min=1, help="Terms for each topic.")] = 10,
    seed: Seed = 0,
    by: ByOption = None,
    format: FormatOption = Format.table,
) -> None:
    """The terms of each topic; with --by, each topic's share of each group."""
    from ..analysis.words.topics import TOPIC_WORDS, topics

    words = filter.over(TOPIC_WORDS)
    text = book.open(words, by)
    found = topics(text, count, by=by or "chapter", words=words, method=method, top=top, seed=seed)
    summary = found.terms.groupby("topic")["term"].agg(", ".join).rename("terms").reset_index()
    if by:
        print_table(found.shares.merge(summary, on="topic", how="left"), format)
    else:
        print_table(summary if format is Format.table else found.terms, format)


@app.command("next")
@with_shared_options
def next_words(book: Book, query: Query, output: Output, filter: Filter) -> None:
    """The words that directly follow a word or a phrase."""
    from ..analysis.words.next_words import next_words
    from ..analysis.words.stream import ALL_WORDS

    words, by = filter.over(ALL_WORDS), output.by
    output.print(next_words(book.open(words, by), query, by=by, words=words).drop(columns="share"))


@app.command()
@with_shared_options
def generate(
    book: Book,
    prompt: Annotated[str, typer.Argument(help="The opening words.")] = "",
    n: Annotated[int, typer.Option("--n", "-n", min=1, help="The order of the model.")] = 3,
    length: Annotated[int, typer.Option(min=0, help="How many tokens to write.")] = 50,
    greedy: Annotated[bool, typer.Option("--greedy", help="Take the likeliest word.")] = False,
    seed: Seed = 0,
    format: FormatOption = Format.table,
) -> None:
    """New text in the manner of a book or a speaker, from an n-gram model."""
    import pandas as pd

    from ..analysis.words.language_model import AS_WRITTEN, LanguageModel

    model = LanguageModel(book.open(AS_WRITTEN), n)
    text = model.generate(prompt, length=length, greedy=greedy, seed=seed)
    if format is Format.table:
        print(plain(text))
    else:
        print_table(pd.DataFrame({"text": [text]}), format)


@app.command()
@with_shared_options
def stats(book: Book, by: ByOption = None, format: FormatOption = Format.table) -> None:
    """Counts of sentences, words and syllables; variety of words; readability."""
    from ..analysis.words.statistics import statistics
    from ..analysis.words.stream import ALL_WORDS

    table = statistics(book.open(ALL_WORDS, by), by=by)
    if format is Format.table and by:
        table = table[[by.value, *_BRIEF_STATISTICS]]
    elif format is Format.table:
        table = table.astype(object).melt(var_name="statistic")
    print_table(table, format)
