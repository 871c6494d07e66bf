"""Speed, memory and simulation figures, each beside its peer or baseline."""
