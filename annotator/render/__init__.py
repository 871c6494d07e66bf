"""Answer text to safe rich text."""
