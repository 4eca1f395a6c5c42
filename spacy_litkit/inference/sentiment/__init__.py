"""Scorers of sentiment: VADER, TextBlob and transformers, behind one interface."""
