"""The cast as a file for the user to correct. text/cast.py reads it back."""

from pathlib import Path

import numpy as np
import pandas as pd
from spacy.tokens import Doc

from ..annotations.cast import Mentions
from ..errors import LitkitError
from ..text.cast import FORMAT, FORMAT_COLUMN, SHARED_MARK
from .csv import to_csv

_BOM = "\ufeff"


def cast_csv(doc: Doc) -> str:
    """The text of a Doc's cast file."""
    mentions = Mentions.of(doc)
    marks = dict.fromkeys(mentions.shared, SHARED_MARK)
    aliases = [[alias + marks.get(alias, "") for alias in used] for used in mentions.aliases]
    columns = {
        "character": mentions.names,
        "aliases": aliases,
        "gender": mentions.genders,
        "narrator": np.where(mentions.narrates(), "yes", "no"),
        "mentions": mentions.counts(),
        FORMAT_COLUMN.format(FORMAT): "",
    }
    text = to_csv(pd.DataFrame(columns))
    # Without the mark, Excel would garble the accents of names and save them so.
    return text if text.isascii() else _BOM + text


def save_cast(doc: Doc, path: str | Path) -> None:
    """Write a Doc's cast file, to edit and pass back as the `cast` of `litkit_characters`.

    A file that is there already may hold the user's edits, so it is never replaced.
    """
    path, content = Path(path), cast_csv(doc).encode()
    try:
        with path.open("xb") as file:
            file.write(content)
    except FileExistsError:
        if path.read_bytes() != content:
            raise LitkitError(
                f"{path} exists and may hold your edits. Delete it, or give another path."
            ) from None
