"""Functions over Docs and Spans that return tables."""
