"""Tools for those who develop Annotator."""
