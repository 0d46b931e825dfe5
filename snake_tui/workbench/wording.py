"""An explanation in sentences, for the command line and for the viewer."""

from collections.abc import Iterable, Iterator

from snake_tui.engine import Direction
from snake_tui.engine.events import Fate
from snake_tui.matches.match import Reply
from snake_tui.translation import tr
from snake_tui.workbench.explain import Explanation, LossVerdict


def listed(moves: Iterable[Direction]) -> str:
    """Moves by the protocol's names, which is what a bot's code has."""
    return ", ".join(moves)


def sentences(found: Explanation) -> Iterator[str]:
    yield from _of_loss(found) if found.death else _of_position(found)
    if found.safe:
        yield tr("Safe: {moves}.", moves=listed(found.safe))
        yield tr("That is proved as far as turn {turn}.", turn=found.safe_until)
    if found.least_risky:
        yield tr("Least risky: {moves}.", moves=listed(found.least_risky))
    if (death := found.death) and death.fate is Fate.UNKNOWN and death.is_guess:
        yield tr(
            "The file lacks its death, which is assumed to be on turn {turn}.", turn=death.tick
        )


def _of_loss(found: Explanation) -> Iterator[str]:
    match found.verdict:
        case LossVerdict.AVOIDABLE:
            yield tr("It lost on turn {turn}.", turn=found.turn)
            yield from _played(found.reply)
        case LossVerdict.GAMBLE:
            yield tr("Turn {turn} was a gamble.", turn=found.turn)
            yield from _played(found.reply)
            yield tr("From turn {turn} on, every move could be punished.", turn=found.searched_from)
        case LossVerdict.DOOMED:
            yield tr(
                "It was lost by turn {turn}, and the file lacks the turn before.", turn=found.turn
            )
        case _:
            yield tr("The search reached its limit on turn {turn}.", turn=found.turn)
            yield tr("No later turn had a safe move.")


def _of_position(found: Explanation) -> Iterator[str]:
    match found.verdict:
        case LossVerdict.SAFE:
            yield tr("No move here is a mistake.")
        case LossVerdict.GAMBLE:
            yield tr("Every move can be punished.")
        case LossVerdict.DOOMED:
            yield tr("Every move dies, even if the others keep out of its way.")
        case LossVerdict.UNSETTLED:
            yield tr("The search reached its limit on turn {turn}.", turn=found.turn)


def _played(reply: Reply) -> Iterator[str]:
    if reply.move and reply.is_guess:
        yield tr("It probably went {move}.", move=reply.move)
    elif reply.move:
        yield tr("It went {move}.", move=reply.move)
    else:
        yield tr("The file does not have its move.")
    if reply.is_late or reply.error:
        yield tr("Its reply was late or wrong, so its last move was repeated.")
