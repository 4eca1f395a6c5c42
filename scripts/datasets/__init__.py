"""Readers of labelled data sets, in the layout that their makers publish."""
