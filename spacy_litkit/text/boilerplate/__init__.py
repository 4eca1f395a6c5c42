"""What in a file is not the book: Project Gutenberg's wrapping, and its markup."""

from .gutenberg import find_wrapping, lacks_end_marker
from .markup import find_markup
from .removal import Removal, disjoint

__all__ = ["Removal", "disjoint", "find_markup", "find_wrapping", "lacks_end_marker"]
