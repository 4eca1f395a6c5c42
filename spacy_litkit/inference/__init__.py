"""How each result is worked out. The components wrap these for spaCy."""
