"""The measures behind the manual's accuracy figures. Each scores one book's tables."""
