"""Model judges: prompts, client and runs."""
