"""Who is in a book, and where each is named."""
