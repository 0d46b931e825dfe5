"""An explanation in sentences, for the command line and for the viewer."""

from collections.abc import Iterable, Iterator

from snake_tui.engine import Direction
from snake_tui.engine.events import Fate
from snake_tui.translation import tr, tr_n
from snake_tui.workbench.explain import Explanation, Verdict


def listed(moves: Iterable[Direction]) -> str:
    """By the protocol's names, which is what a bot's code has."""
    return ", ".join(moves)


def sentences(it: Explanation) -> Iterator[str]:
    if it.death is None and it.safe:
        yield tr_n(
            "Sure to last {count} turn: {moves}.",
            "Sure to last {count} turns: {moves}.",
            it.turns,
            moves=listed(it.safe),
        )
    elif it.death is None:
        yield tr("Every move can be punished.")
    elif it.verdict is Verdict.AVOIDABLE:
        yield tr("It lost on turn {turn}.", turn=it.turn)
        yield from _played(it)
        yield tr("Safe: {moves}.", moves=listed(it.safe))
    elif it.verdict is Verdict.GAMBLE:
        yield tr("Turn {turn} was a gamble.", turn=it.turn)
        yield from _played(it)
        yield tr("From turn {turn} on, every move could be punished.", turn=it.searched_from)
    else:
        yield tr("The search reached its limit on turn {turn}.", turn=it.turn)
        yield tr("No later turn had a safe move.")
    if it.death and it.death.fate is Fate.UNKNOWN and it.death.is_guess:
        yield tr(
            "The file lacks its death, which is assumed to be on turn {turn}.", turn=it.death.tick
        )


def _played(it: Explanation) -> Iterator[str]:
    reply = it.reply
    if reply.move and reply.is_guess:
        yield tr("It probably went {move}.", move=reply.move)
    elif reply.move:
        yield tr("It went {move}.", move=reply.move)
    else:
        yield tr("The file does not have its move.")
    if reply.is_late or reply.error:
        yield tr("Its reply was late or wrong, so its last move was repeated.")
