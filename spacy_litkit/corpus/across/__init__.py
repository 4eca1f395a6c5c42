"""Analyses across books. They read a corpus folder a book at a time, and load no pipeline."""
