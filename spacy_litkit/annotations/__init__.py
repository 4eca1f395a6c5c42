"""What is stored on a Doc, with typed accessors. No other package knows the keys."""
