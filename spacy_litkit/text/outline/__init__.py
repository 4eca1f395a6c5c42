"""The outline of a clean text: its chapters, their parts, and the matter around them.

`blocks` and `headings` read single paragraphs. `runs`, `titles`, `diary` and `given` each propose
chapters from one kind of evidence, `choice` settles among them, and `assembly` makes the ranges.
"""

from .assembly import find_outline
from .ranges import Outline, with_boilerplate

__all__ = ["Outline", "find_outline", "with_boilerplate"]
