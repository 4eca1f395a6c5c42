"""Straight quotes curled for display. The text keeps its length, and so its offsets."""

import re

_ELISIONS = "tis|twas|twere|twill|twould|twon|taint|tain|em|im|un|n|bout|cause|til|prentice[ds]?"
_AFTER_SPACE = r"(?<![^\s(\[“‘]{mark})(?=\S)"
# After a dash, a mark may also close speech that breaks off.
_AFTER_DASH = r"(?<=[—:-]{mark})(?=[\w'\"])"
_OPENS = f"{{mark}}(?:{_AFTER_SPACE}|{_AFTER_DASH})"
_OPENING_DOUBLE = re.compile(_OPENS.format(mark='"') + r"""|"(?<=\s'")|"(?<=^'")""")
_SINGLE = _OPENS.format(mark="'") + rf"(?!(?i:{_ELISIONS})\b|\d\d\b)"
# Inside a paragraph, a single mark that nothing closes stands for a dropped letter.
_CLOSED = r"(?=(?:[^\n]|\n(?!\n)){1,2000}?'(?!\w))"
_OPENING_SINGLE = re.compile(rf"{_SINGLE}(?:(?<![^\n]')|{_CLOSED})")


def curl(text: str) -> str:
    text = _OPENING_DOUBLE.sub("“", text).replace('"', "”")
    return _OPENING_SINGLE.sub("‘", text).replace("'", "’")
