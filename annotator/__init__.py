"""Judge language-model answers with a trained team and no server."""
