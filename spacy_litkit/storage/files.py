"""Files as wholes."""

import hashlib
import tempfile
from pathlib import Path


def digest(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def write_whole(file: Path, data: bytes) -> None:
    """No reader sees half of the file, and a failed write leaves the earlier one as it was."""
    if file.exists() and not file.is_file():  # such as a pipe, which must not be replaced
        file.write_bytes(data)
        return
    file = file.resolve()
    file.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".litkit-", dir=file.parent) as scratch:
        draft = Path(scratch, file.name)
        draft.write_bytes(data)
        draft.replace(file)
