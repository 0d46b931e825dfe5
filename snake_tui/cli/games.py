"""From the options that name saved games to a game, a snake and a turn."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from snake_tui.cli.output import print_note
from snake_tui.cli.progress_bar import progress_bar
from snake_tui.errors import InputError
from snake_tui.formats.recordings import ReadOptions, load_games
from snake_tui.matches.history import History
from snake_tui.translation import tr


@contextmanager
def reading_of(arguments: Namespace) -> Iterator[ReadOptions]:
    """How the options say to read games. A bar shows for as long as this lasts."""
    with progress_bar(tr("Reading")) as report:
        yield ReadOptions(arguments.you, arguments.size, print_note, report)


def tell_notes(game: History) -> None:
    if game.note:
        print_note(f"{game.source}: {game.note}")


def chosen_game(path: Path, arguments: Namespace) -> tuple[History, int]:
    """The game that the options name, and the author's seat. It prints what had to be assumed."""
    with reading_of(arguments) as reading:
        games = load_games([path], reading)
    number = getattr(arguments, "number", None)
    if number and number > len(games):
        cause = tr("{stage} is not a whole number from 1 to {most}", stage=number, most=len(games))
        raise InputError(cause, source="--game")
    if games[1:] and not number:
        print_note(tr("{path} has {count} games; this is the first", path=path, count=len(games)))
    tell_notes(game := games[(number or 1) - 1])
    if game.you is None and game.lineup.seats[1:]:
        name = game.lineup.seats[0].name
        print_note(tr("{name} is taken to be your snake; --you names another", name=name))
    return game, game.you or 0


def seek_turn(game: History, seat: int, turn: int | None) -> None:
    """Go to a turn on which that snake was asked for a move: by default, the last."""
    loss, is_over = game.loss_of(seat), game.moment_at(game.length).world.is_over
    last_asked = max(0, game.length - 1) if is_over else game.length
    last = loss.position if loss else last_asked
    position = last if turn is None else game.position_of(turn)
    if position is None or position > last:
        first, final = (game.moment_at(at).world.tick for at in (0, last))
        cause = tr(
            "it has no request to {name} on turn {turn}; they go from {first} to {last}",
            name=game.lineup.seats[seat].name,
            turn=turn,
            first=first,
            last=final,
        )
        raise InputError(cause, source=game.source)
    game.seek(position)
