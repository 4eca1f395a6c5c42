"""Find quoted speech, and work out who says it."""
