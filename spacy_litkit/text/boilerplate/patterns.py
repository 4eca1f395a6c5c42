"""The wording of Project Gutenberg's headers, footers, credits and markup."""

import re

_GUTENBERG = r"(?:(?:the|this)\s+)?(?:copyrighted\s+)?project\s+gutenb[eu]rg"
_TO_STARS = r"(?:(?:[^*\n]|\n(?!\ *\n)){0,300}\*+|.{0,300})"  # a marker's title may wrap

# A marker either opens the book's text or closes it. Both patterns start with a literal, for speed.
STARRED_MARKER = re.compile(
    rf"""\*(?<!\*\*)\*{{0,8}}\ ?(?:
        (?P<opens>start\ of\ {_GUTENBERG}{_TO_STARS}
            | end[*\s]{{1,3}}the\s+small\s+print!(?:[\s\S]{{0,70}}\*end\*|.{{0,100}})
            | \ ?small\ print!.{{0,80}}\*end\*)
        | end\ of\ {_GUTENBERG}{_TO_STARS}
        | start:\ full\ license.{{0,10}}
    )""",
    re.IGNORECASE | re.VERBOSE,
)
LINE_MARKER = re.compile(
    rf"""\n[\ \t\#]{{0,40}}(?:
        (?P<opens>\["small\ print"\ v.{{0,20}}\] | start\ of\ {_GUTENBERG}\ e.{{0,200}})
        | (?:the\ end|end|here\ ends)\s(?:of\s)?(?:{_GUTENBERG}|(?:the|this)\ e-?text\b)
            (?!\ (?!e-?text|e-?book|edition|text|version|of)(?-i:[a-z])).{{0,200}}
        | start:\ full\ license
        | the\ full\ project\ gutenberg\S{{0,4}}\ license
        | project\ gutenberg\ (?:of\ )?australia\ *(?=\s{{0,200}}\Z)
    )""",
    re.IGNORECASE | re.VERBOSE,
)
# How a header with no marker begins.
BANNER = re.compile(
    r"(?im)^\W{0,20}(?:(?:the|a|this is (?:the|a)) )?project gutenberg"
    r"(?:(?:'s|’s| of australia| canada)? e-?(?:text|book)\b|(?: of)? australia *$|['’]s .*, by )"
)
LICENCE_WORD = re.compile(
    r"(?i)project\s+gutenberg|gutenberg\.|\be-?(?:text|book)s?\b|small print!|electronic\s+works?\b"
)
LICENCE_BLOCK = re.compile(r"<<\s*THIS\s+ELECTRONIC\s+VERSION[^<>]{0,1000}>>")

ABOUT_THE_FILE = re.compile(r"(?i)project\s+gutenberg|\be-?texts?\b|small print|\A\W*title: ")
_MADE = (
    r"(?:produced|prepared|transcribed|scanned|digiti[sz]ed|typed|proofed|proof-?read|formatted"
    r"|converted|keyed|contributed|entered|created|corrected|updated|donated|provided|posted)"
)
CREDIT = re.compile(
    rf"""\A\W*(?:
        (?:(?:original(?:ly)?|text|html|file|version|electronic|edition|[\d.]+)\ )*
            {_MADE}(?:,?\ (?:and\ )?\w+){{0,3}}?\s+(?:by|from)\b
        | (?:the|this)\ (?:text|file|transcription|electronic\ \w+)\ (?:is|was|has\ been)\b
        | (?:credits?|author|language|release\ date|edition|character\ set\ encoding):
        | (?:scanning|proofreading|html\ version)\b
        | note:\ .{{0,80}}(?:html|images|illustrat)
    )
    | (?:produced|made)\s+from\s+(?:\w+\s+)?(?:images|scans) | anonymous\s+volunteer
    | \bproof(?:ed|ing)\b | \bascii\b | \bsend\s+(?:\w+\s+)?corrections
    | distributed\s+proofread | internet\s+archive | \b(?:this|an|the)\s+e-?book\b
    | https?:// | \bwww\. | \w@[\w-]+\.\w | \d-h\.(?:htm|zip) | omnipage
    | (?:illustrated|html)\s+(?:edition|version)\s+of\s+this | \be-?book\s*\#""",
    re.IGNORECASE | re.VERBOSE,
)
_NOTE = r"(?:original\s+)?(?:transcriber|preparer|redactor|scanner)['’]?s?['’]?\s+(?:note|comment)"
NOTE_HEADING = re.compile(rf"(?i)\A[\W_]*{_NOTE}")
NOTE_WORD = re.compile(
    r"(?i)spelling|typograph|italic|punctuation|hyphenat|underscore|footnote|printer['’]?s? error"
    r"|original (?:text|book|edition|publication)|small cap"
)
FIRST_HEADING = re.compile(r"(?i)[# ]*(?:(?:chapter|book|part|letter) +(?:i|1|one)\b|[i1]\.?\s*\Z)")

# Brackets may nest once. The bounds keep one that is never closed from taking the story with it.
BRACKETED = re.compile(
    rf"""\[_?(?:
        (?P<illustration>illustration|frontispiece|decoration|(?:picture|image|music|plate)(?=[:\]]))
        | (?P<footnote>footnote|sidenote)
        | (?P<page>(?:pg|page)\.?\ ?[\divxl]+(?=\]))
        | (?P<note>{_NOTE})
    )(?:[^\[\]]|\[[^\[\]]{{0,500}}+\]){{0,6000}}+\]""",
    re.IGNORECASE | re.VERBOSE,
)
HEADING_IN_CAPTION = re.compile(
    r"\s((?i:chapter +(?:[ivxlc]+|\d+))\b\.?(?:\s+[A-Z][^a-z\]]{1,100}?)?)\s*\]\Z"
)
FOOTNOTE_ANCHORS = (
    re.compile(r"\[(?<=\S\[)(?:\d{1,3}|[A-Z]|\*{1,3})\](?!\w)"),
    re.compile(r"\{(?<=\S\{)\d{1,3}\}"),
)
