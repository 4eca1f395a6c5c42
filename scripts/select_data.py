"""Copy the books and passages that we train and score on out of the published data sets.

    python -m scripts.select_data PDNC LITBANK UD --out FOLDER

PDNC and LITBANK are clones of the repositories, or their .zip archives. UD is a folder with the
.conllu files of GUM and LinES anywhere under it.
"""

import argparse
import shutil
import sys
import tomllib
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from importlib.resources.abc import Traversable
from pathlib import Path

from .datasets.ud import join_sentences, split_documents

SELECTION = Path(__file__).parent / "datasets" / "selection.toml"
MARKER = ".selected"  # says that a folder is this script's to replace
PDNC_FILES = ("{}/novel_text.txt", "{}/character_info.csv", "{}/quotation_info.csv")
LITBANK_FILES = (
    "original/{}.txt",
    "coref/tsv/{}_brat.ann",
    "coref/tsv/{}_brat.txt",
    "quotations/tsv/{}_brat.ann",
)

Files = Iterator[tuple[str, bytes]]


def repository(path: Path) -> Traversable:
    """The top folder of a clone, or of an archive of one."""
    return next(zipfile.Path(path).iterdir()) if zipfile.is_zipfile(path) else path


def book_files(folder: Traversable, patterns: Iterable[str], books: list[str]) -> Files:
    for name in (pattern.format(book) for pattern in patterns for book in books):
        if not (folder / name).is_file():
            sys.exit(f"There is no {folder / name}. To fetch it, run: spacy project assets")
        yield name, (folder / name).read_bytes()


def document_files(folder: Path, checksums: dict[str, str]) -> Files:
    documents: dict[str, list[str]] = {}
    for path in sorted(folder.rglob("*.conllu")):
        documents |= split_documents(path.read_text("utf-8"))
    for name, expected in checksums.items():
        if name not in documents:
            sys.exit(f"No file in {folder} holds {name}. To fetch it, run: spacy project assets")
        if checksum(name, documents[name]) != expected:
            print(f"{name} is not the revision that the manual scored, so its figures may differ.")
        yield f"{name}.conllu", "\n\n".join([*documents[name], ""]).encode()


def checksum(name: str, blocks: list[str]) -> str:
    """Of only the text and the labels that are scored."""
    passage = join_sentences(name, blocks)
    scored = passage.text, passage.sentence_starts, list(map(tuple, passage.words))
    return f"{zlib.crc32(repr(scored).encode()):08x}"


def replace_folder(folder: Path, files: dict[Path, bytes]) -> None:
    if (folder / MARKER).exists():
        shutil.rmtree(folder)
    elif folder.exists():
        sys.exit(f"{folder} exists, and this script did not make it. Choose another --out.")
    for name, content in {Path(MARKER): b"", **files}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    for source in ("pdnc", "litbank", "ud"):
        parser.add_argument(source, type=Path)
    parser.add_argument("--out", type=Path, required=True, help="the folder to make")
    parser.add_argument("--selection", type=Path, default=SELECTION, help="the list of books")
    arguments = parser.parse_args()

    wanted = tomllib.loads(arguments.selection.read_text("utf-8"))
    sets = {
        "pdnc": book_files(repository(arguments.pdnc) / "data", PDNC_FILES, wanted["pdnc"]),
        "litbank": book_files(repository(arguments.litbank), LITBANK_FILES, wanted["litbank"]),
        "ud": document_files(arguments.ud, wanted["ud"]),
    }
    files = {Path(key, name): content for key, found in sets.items() for name, content in found}
    replace_folder(arguments.out, files)
    print(f"Selected into {arguments.out}:", ", ".join(f"{len(wanted[k])} of {k}" for k in sets))


if __name__ == "__main__":
    main()
