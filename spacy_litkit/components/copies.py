"""A saved pipeline's own copy of a file that a setting names."""

from pathlib import Path

_SETTING = "setting.txt"


def save_copy(file: Path, data: bytes, setting: str | None) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(data)
    file.with_name(_SETTING).write_text(setting or "", "utf-8")


def saved_copy(file: Path, setting: str | None) -> bytes:
    """The copy; or nothing, if the setting was changed on loading and so names another file."""
    saved_with = file.with_name(_SETTING)
    is_current = saved_with.is_file() and saved_with.read_text("utf-8") == (setting or "")
    return file.read_bytes() if is_current else b""
