"""Models and their rules. No input or output happens here."""
