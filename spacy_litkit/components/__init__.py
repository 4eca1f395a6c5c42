"""One file for each spaCy component. `factories` registers them."""
