"""The `snake-tui` command. Each command's code is imported only when it is asked for."""

import importlib
import os
import sys
from collections.abc import Sequence

from snake_tui.cli.arguments import parse_arguments
from snake_tui.cli.output import say
from snake_tui.errors import InputError

BAD_INPUT = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    try:
        arguments = parse_arguments(argv)
        module, _, function = arguments.handler.partition(":")
        status: int = getattr(importlib.import_module(f"{__name__}.{module}"), function)(arguments)
        sys.stdout.flush()
    except InputError as error:
        say(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python would complain again as it exits, while flushing what could not be written.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):  # The reader, such as `head`, has had enough.
            return 0
        say(f"{error.filename or 'standard output'}: {error.strerror}")
        return BAD_INPUT
    return status
