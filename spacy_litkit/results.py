"""Everything that `litkit analyze` writes for one book."""

import warnings
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from spacy.tokens import Doc

from .analysis.network import network
from .analysis.tables import TABLES, table
from .errors import LitkitWarning, MissingAnnotationError
from .report.book import save_report
from .storage.cast import cast_csv
from .storage.csv import to_csv
from .storage.docs import save_doc
from .storage.folder import OutputFolder
from .storage.graphs import save_network

CAST_FILE = "cast.csv"


def save_results(
    doc: Doc,
    out: str | Path,
    *,
    report: bool = True,
    progress: Callable[[str], object] = lambda step: None,
) -> list[Path]:
    """Write each result that the Doc has into the folder `out`, and return the files.

    They replace an earlier run's all at once. No file that the user made or edited is touched.
    `report` adds report.html. `progress` is called with the name of each long step as it starts.
    """
    folder = OutputFolder(out)
    with folder.replacing() as draft:
        progress("Writing the tables")
        for name in TABLES:
            with suppress(MissingAnnotationError):
                _write(draft / f"{name}.csv", to_csv(table(doc, name)))
        with suppress(MissingAnnotationError):
            save_network(network(doc), draft / "network.graphml")
        if folder.is_users(CAST_FILE):
            message = f"Your edited {folder.path / CAST_FILE} is kept. It counts only as --cast."
            warnings.warn(message, LitkitWarning, stacklevel=2)
        else:
            with suppress(MissingAnnotationError):
                _write(draft / CAST_FILE, cast_csv(doc))
        progress("Saving the Doc")
        save_doc(doc, draft / "book.spacy")
        if report:
            progress("Building the report")
            save_report(doc, draft / "report.html")
        return [folder.path / file.name for file in sorted(draft.iterdir())]


def _write(file: Path, text: str) -> None:
    file.write_text(text, "utf-8", newline="")
