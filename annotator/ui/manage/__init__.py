"""Pages that set up and run a project."""
