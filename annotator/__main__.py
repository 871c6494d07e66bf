"""The `annotator` command."""

import sys
from pathlib import Path


def main() -> None:
    arguments = sys.argv[1:]
    # A double click on a pack or project goes straight to the window: loading the commands would only delay it.
    if not arguments or (len(arguments) == 1 and _names_a_file(arguments[0])):
        from annotator.ui.app import run

        sys.exit(run(Path(arguments[0]) if arguments else None))
    from annotator.cli.app import run_command

    sys.exit(run_command(arguments))


def _names_a_file(argument: str) -> bool:
    """No command's name has a dot or a folder in it."""
    path = Path(argument)
    return not argument.startswith("-") and (bool(path.suffix) or path.name != argument)


if __name__ == "__main__":
    main()
