"""The annotator's window."""
