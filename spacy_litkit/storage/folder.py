"""An output folder, in which litkit replaces its own files and touches no others."""

import json
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from ..errors import LitkitError
from .files import digest, write_whole

MANIFEST = ".litkit.json"
FORMAT = 1


class OutputFolder:
    """A file is litkit's own if the manifest lists it with the digest that it has now."""

    def __init__(self, path: str | Path) -> None:
        self.path = Path(path)
        if self.path.exists() and not self.path.is_dir():
            raise LitkitError(f"{self.path} is a file. The output needs a folder.")
        self._digests = self._read_manifest()

    def is_users(self, name: str) -> bool:
        """Whether a file of this name is there, and the user made or edited it."""
        file = self.path / name
        return file.exists() and not (
            file.is_file() and digest(file) in self._digests.get(name, ())
        )

    def check(self, names: Iterable[str]) -> None:
        """Refuse to go on if any of these files is the user's."""
        for name in names:
            if self.is_users(name):
                raise LitkitError(
                    f"{self.path / name} was edited, or litkit did not write it. "
                    "Move it, or choose another output folder."
                )

    @contextmanager
    def replacing(self) -> Iterator[Path]:
        """A scratch folder whose files replace the earlier output only if all goes well."""
        self.path.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".litkit-", dir=self.path) as scratch:
            new, old = Path(scratch, "new"), Path(scratch, "old")
            new.mkdir()
            old.mkdir()
            yield new
            self._swap(new, old)

    def _swap(self, new: Path, old: Path) -> None:
        digests = {file.name: [digest(file)] for file in new.iterdir()}
        self.check(digests)
        earlier = [
            file
            for file in self.path.iterdir()
            if file.name in self._digests and not self.is_users(file.name)
        ]
        # Both generations are listed first, so that even a killed run leaves only known files.
        both = digests | {f.name: [digest(f), *digests.get(f.name, ())] for f in earlier}
        self._write_manifest(both)
        moves = [(file, old / file.name) for file in earlier]
        moves += [(new / name, self.path / name) for name in digests]
        with ExitStack() as undo:
            for source, target in moves:
                source.replace(target)
                undo.callback(target.replace, source)
            self._write_manifest(digests)
            undo.pop_all()

    def _read_manifest(self) -> dict[str, list[str]]:
        file = self.path / MANIFEST
        if not file.exists():
            return {}
        try:
            manifest = json.loads(file.read_bytes())
            version, digests = int(manifest["format"]), dict(manifest["files"])
        except (ValueError, KeyError, TypeError) as error:
            raise LitkitError(f"{file} is damaged. Choose another output folder.") from error
        if version > FORMAT:
            raise LitkitError(f"A newer spacy_litkit wrote {self.path}. Upgrade to write there.")
        return digests

    def _write_manifest(self, digests: dict[str, list[str]]) -> None:
        manifest = json.dumps({"format": FORMAT, "files": digests}, indent=1)
        write_whole(self.path / MANIFEST, manifest.encode())
        self._digests = digests
