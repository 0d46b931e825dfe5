"""The seats on a command line. One that is a command is started, and stopped at the end."""

import asyncio
import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from snake_tui.battlesnake import bot_output
from snake_tui.cli.output import print_note
from snake_tui.errors import InputError
from snake_tui.matches.lineup import Seat, parse_seat, parse_seats
from snake_tui.storage.places import Places
from snake_tui.system import guest
from snake_tui.system.processes.commands import has_shell_syntax
from snake_tui.system.processes.native import native
from snake_tui.translation import tr

_COMMAND = re.compile(r"(?:([\w.-]+)=)?((?=.*(?:\s|\{port\})).+|\.{0,2}[/\\].+)", re.DOTALL)
_OPTION_WITH_VALUE = re.compile(r"[^=]*\s--?\w[^=]*=")  # As in `./bot --level=hard`.


@contextmanager
def seated(texts: Sequence[str], roles: Sequence[str] = ()) -> Iterator[tuple[Seat, ...]]:
    """A command with no name goes by its role or its place, as it must not reach other bots."""
    with ExitStack() as stack:
        plain, started = list(texts), dict[int, tuple[str, Path]]()
        for place, text in enumerate(texts):
            if found := _as_command(text):
                name = found[1] or (roles[place] if place < len(roles) else f"Bot {place + 1}")
                url, output = stack.enter_context(_running(found, name))
                plain[place], started[place] = f"{name}={url}", (found[2], output)
        seats = list(parse_seats(plain))
        for place, (command, output) in started.items():
            seats[place] = seats[place]._replace(command=command, output=output)
        yield tuple(seats)


def greeted(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """The seats with their bots' own looks. Raises `InputError` for a bot that is absent."""
    if not any(seat.url for seat in seats):
        return tuple(seats)
    from snake_tui.battlesnake.bots import greet  # aiohttp is slow to import.

    return tuple(asyncio.run(greet(seat)) for seat in seats)


def _as_command(text: str) -> re.Match[str] | None:
    """Its groups are the name, if there is one, and the command."""
    if not _OPTION_WITH_VALUE.match(text):
        with suppress(InputError):
            parse_seat(text)
            return None
    return _COMMAND.fullmatch(text.strip())


@contextmanager
def _running(typed: re.Match[str], name: str) -> Iterator[tuple[str, Path]]:
    """A started bot's URL and its file of output. At the end, the user hears of that file."""
    from snake_tui.battlesnake.bot_command import running

    guest.check_command()
    command, output = typed[2], bot_output.new_file(Places.find().bot_output, name)
    with ExitStack() as stack:
        try:
            url = stack.enter_context(running(command, output))
        except InputError as error:
            if advice := _advice(typed):
                raise InputError(advice, source=typed[0]) from None
            if len(bot_output.last_words(output)) > 1:
                _show_last_words(command, output)
            raise InputError(error.cause, source=command) from None
        stack.callback(_tell_of_output, command, output)
        yield url, output


def _advice(typed: re.Match[str]) -> str:
    """What to write, for a command that did not start because it was meant for a shell."""
    whole, name, command = typed[0], typed[1], typed[2]
    if has_shell_syntax(command):
        in_shell = _quoted(native.in_shell(command))
        return tr("no shell runs this command; write: {command}", command=in_shell)
    are_programs = [bool(shutil.which(word)) for word in command.split()[:2]]
    if name and name.isupper() and are_programs[1:] and are_programs != [True, False]:
        return tr(
            "{name}= names the seat here; to set a variable, write: {command}",
            name=name,
            command=_quoted(f"env {whole}"),
        )
    return ""


def _quoted(command: str) -> str:
    return '"' + re.sub(r'(["$`])', r"\\\1", command) + '"'


def _tell_of_output(command: str, output: Path) -> None:
    if bot_output.has_failed(output) and bot_output.last_words(output):
        _show_last_words(command, output)
    elif bot_output.last_words(output):
        print_note(tr("{command}: its output is in {path}", command=command, path=output))


def _show_last_words(command: str, output: Path) -> None:
    print_note(tr("{command}: the end of its output when it first failed:", command=command))
    for line in bot_output.last_words(output):
        print(f"  | {line}", file=sys.stderr)
    print_note(tr("{command}: all of its output is in {path}", command=command, path=output))
