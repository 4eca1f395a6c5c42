"""The outline of a clean text: its chapters, their parts, and the matter around them.

`blocks` and `headings` read single paragraphs. `runs`, `titles` and `given` each propose chapters
from one kind of evidence, and `choice` settles among them. `assembly` turns that into ranges.
"""

from .assembly import find_outline
from .ranges import Outline, with_boilerplate

__all__ = ["Outline", "find_outline", "with_boilerplate"]
