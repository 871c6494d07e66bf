"""The `annotator` command."""

import gc
import os
import sys
from pathlib import Path


def main() -> None:
    arguments = sys.argv[1:]
    # The matrices are small, so further threads would spend their time waiting, at full load.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Looking through every installed package for plug-ins takes time, and none has a part in checking our files.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    # pyarrow's own allocator holds on to what it frees.
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")
    # A double click on a pack or project goes straight to the window: loading the commands would only delay it.
    if not arguments or (len(arguments) == 1 and _names_a_file(arguments[0])):
        from annotator.ui.shell.app import run

        sys.exit(run(Path(arguments[0]) if arguments else None))
    # A command makes many objects and little garbage.
    gc.set_threshold(1_000_000)
    from annotator.cli.app import run_command

    status = run_command(arguments)
    gc.freeze()  # spares the collection at exit
    sys.exit(status)


def _names_a_file(argument: str) -> bool:
    """No command's name has a dot or a folder in it."""
    path = Path(argument)
    return not argument.startswith("-") and (bool(path.suffix) or path.name != argument)


if __name__ == "__main__":
    main()
