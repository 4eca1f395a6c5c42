"""Time every way into spacy_litkit, beside NLTK and stock spaCy."""
