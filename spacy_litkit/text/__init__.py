"""Plain strings, no spaCy: files, boilerplate, typography, offsets and headings."""
