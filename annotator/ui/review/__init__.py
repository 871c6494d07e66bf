"""Pages that review a team's work."""
