"""The entry points through which spaCy finds the components.

spaCy imports this module for every pipeline on the machine, ours or not. So it holds only names
and settings, and each factory imports its component when it is called.
"""

from collections.abc import Callable

from spacy.language import Language
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc

Pipe = Callable[[Doc], Doc]


def make_tokenizer() -> Callable[[Language], Tokenizer]:
    from .components.tokenizer import BookTokenizer

    return BookTokenizer.for_pipeline


@Language.factory("litkit_cleaner", default_config={"strip_boilerplate": True}, retokenizes=True)
def make_cleaner(nlp: Language, name: str, strip_boilerplate: bool) -> Pipe:
    from .components.cleaner import Cleaner

    return Cleaner(nlp, name, strip_boilerplate=strip_boilerplate)


@Language.factory(
    "litkit_chapters", default_config={"pattern": None, "length": None}, assigns=["doc.spans"]
)
def make_chapters(nlp: Language, name: str, pattern: str | None, length: int | None) -> Pipe:
    from .components.chapters import ChapterFinder

    return ChapterFinder(nlp, name, pattern=pattern, length=length)


@Language.factory(
    "litkit_sentencizer",
    default_config={"abbreviations": []},
    assigns=["token.is_sent_start", "doc.sents"],
)
def make_sentencizer(nlp: Language, name: str, abbreviations: list[str]) -> Pipe:
    from .components.sentencizer import Sentencizer

    return Sentencizer(nlp, name, abbreviations=abbreviations)


@Language.factory(
    "litkit_tagger", default_config={"weights": None}, assigns=["token.tag", "token.pos"]
)
def make_tagger(nlp: Language, name: str, weights: str | None) -> Pipe:
    from .components.tagger import Tagger

    return Tagger(nlp, name, weights=weights)


@Language.factory(
    "litkit_model",
    default_config={
        "model": "en_core_web_sm",
        "chunk_size": 2000,
        "entities": True,
        "parse": False,
    },
    assigns=["token.tag", "token.pos", "doc.ents"],
)
def make_model(
    nlp: Language, name: str, model: str, chunk_size: int, entities: bool, parse: bool
) -> Pipe:
    from .components.model import ChunkedModel

    return ChunkedModel(
        nlp, name, model=model, chunk_size=chunk_size, entities=entities, parse=parse
    )


@Language.factory(
    "litkit_lemmatizer",
    default_config={"protect_names": True},
    requires=["token.pos"],
    assigns=["token.lemma"],
)
def make_lemmatizer(nlp: Language, name: str, protect_names: bool) -> Pipe:
    from .components.lemmatizer import Lemmatizer

    return Lemmatizer(nlp, name, protect_names=protect_names)


@Language.factory("litkit_quotes", default_config={"marks": "auto"}, assigns=["doc.spans"])
def make_quotes(nlp: Language, name: str, marks: str) -> Pipe:
    from .components.quotes import QuoteFinder

    return QuoteFinder(nlp, name, marks=marks)


@Language.factory(
    "litkit_characters", default_config={"cast": None, "min_mentions": 1}, assigns=["doc.spans"]
)
def make_characters(
    nlp: Language, name: str, cast: str | list[str] | None, min_mentions: int
) -> Pipe:
    from .components.characters import CharacterFinder

    return CharacterFinder(nlp, name, cast=cast, min_mentions=min_mentions)


@Language.factory("litkit_speakers", default_config={"min_confidence": 0.0}, assigns=["doc.spans"])
def make_speakers(nlp: Language, name: str, min_confidence: float) -> Pipe:
    from .components.speakers import SpeakerFinder

    return SpeakerFinder(nlp, name, min_confidence=min_confidence)


@Language.factory(
    "litkit_cooccurrence", default_config={"unit": "paragraph", "window": 50}, assigns=["doc.spans"]
)
def make_cooccurrence(nlp: Language, name: str, unit: str, window: int) -> Pipe:
    from .components.cooccurrence import Cooccurrence

    return Cooccurrence(nlp, name, unit=unit, window=window)


@Language.factory(
    "litkit_vader",
    default_config={"mend": True, "threshold": 0.05},
    requires=["token.is_sent_start"],
    assigns=["doc.spans"],
)
def make_vader(nlp: Language, name: str, mend: bool, threshold: float) -> Pipe:
    from .components.vader import Vader

    return Vader(nlp, name, mend=mend, threshold=threshold)


@Language.factory(
    "litkit_textblob",
    default_config={"threshold": 0.05},
    requires=["token.is_sent_start"],
    assigns=["doc.spans"],
)
def make_textblob(nlp: Language, name: str, threshold: float) -> Pipe:
    from .components.textblob import TextBlobSentiment

    return TextBlobSentiment(nlp, name, threshold=threshold)


@Language.factory(
    "litkit_transformer",
    default_config={
        "model": "distilbert/distilbert-base-uncased-finetuned-sst-2-english",
        "batch_size": 32,
        "threshold": 0.05,
    },
    requires=["token.is_sent_start"],
    assigns=["doc.spans"],
)
def make_transformer(
    nlp: Language, name: str, model: str, batch_size: int, threshold: float
) -> Pipe:
    from .components.transformer import TransformerSentiment

    return TransformerSentiment(nlp, name, model=model, batch_size=batch_size, threshold=threshold)


@Language.factory("litkit_classifier", default_config={"model": None}, assigns=["doc.cats"])
def make_classifier(nlp: Language, name: str, model: str | None) -> Pipe:
    from .classify.component import ClassifierPipe

    return ClassifierPipe(nlp, name, model=model)
