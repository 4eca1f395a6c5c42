"""Charts of litkit's tables. The public names are listed in `__init__.pyi`.

Each is a Vega-Lite specification, written as plain data: building one imports no library.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
