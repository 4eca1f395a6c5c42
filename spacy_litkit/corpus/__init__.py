"""Many books: analyse them into a folder of Parquet datasets, and compare them from there.

The public names are listed in `__init__.pyi` and imported on first use. The process that leads a
run imports neither spaCy nor pandas, so that its workers have the cores to themselves.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
