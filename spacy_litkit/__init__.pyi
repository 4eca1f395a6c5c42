from .analysis.tables import table as table
from .errors import LitkitError as LitkitError
from .errors import LitkitWarning as LitkitWarning
from .errors import MissingAnnotationError as MissingAnnotationError
from .pipeline import load as load
from .storage.docs import load_doc as load_doc
from .storage.docs import save_doc as save_doc
from .text.reading import read as read
