"""Where litkit keeps what it could fetch or make again."""

import os
from pathlib import Path


def cache_folder() -> Path:
    """The user's cache, or the folder that `LITKIT_CACHE` names."""
    from platformdirs import user_cache_dir

    folder = os.environ.get("LITKIT_CACHE") or user_cache_dir("spacy-litkit", appauthor=False)
    return Path(folder).expanduser()
