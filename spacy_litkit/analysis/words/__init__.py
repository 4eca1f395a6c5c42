"""Words and phrases: one file for each kind of analysis."""
