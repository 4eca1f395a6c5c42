"""The pipeline configs. They ship in the wheel as `spacy_litkit.configs`."""
