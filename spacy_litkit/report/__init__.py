"""Pages that open from disk: `shell` is what they all share, and `book` is the report."""
