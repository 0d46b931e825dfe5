"""The `snake-tui` command. Each command's code is imported only when it is asked for."""

import os
import sys
from collections.abc import Sequence

from snake_tui.cli.arguments import parse_arguments
from snake_tui.cli.output import print_note
from snake_tui.errors import InputError
from snake_tui.translation import tr

BAD_INPUT = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    try:
        arguments = parse_arguments(argv)
        status: int = arguments.handler(arguments)
        sys.stdout.flush()
    except InputError as error:
        print_note(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python would complain again as it exits, while flushing what could not be written.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):  # The reader, such as `head`, has had enough.
            return 0
        print_note(f"{error.filename or tr('standard output')}: {error.strerror}")
        return BAD_INPUT
    return status
