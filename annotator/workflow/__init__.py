"""What users do. The window and the command line both call these."""
