"""Tokens, sentences, tags and lemmas."""
