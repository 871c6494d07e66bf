"""The bundle's entry point."""

from annotator.__main__ import main

main()
