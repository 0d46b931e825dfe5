"""Who killed whom and how, and what went wrong with a bot, in words."""

from snake_tui.engine.events import Elimination, Fate
from snake_tui.play import reply_errors
from snake_tui.play.lineup import Lineup
from snake_tui.play.series import Reply, Series
from snake_tui.translation import tr, tr_noop

_DEATHS = {
    Fate.WALL: tr_noop("{name} hit a wall"),
    Fate.SELF: tr_noop("{name} bit itself"),
    Fate.BODY: tr_noop("{name} ran into {other}"),
    Fate.HEAD: tr_noop("{name} lost head-on to {other}"),
    Fate.STARVED: tr_noop("{name} starved"),
    Fate.HAZARD: tr_noop("{name} died in a hazard"),
    Fate.POISON: tr_noop("{name} was poisoned"),
    Fate.CRUSHED: tr_noop("{name} was walled in"),
    Fate.UNKNOWN: tr_noop("{name} is out"),
}


def death(lineup: Lineup, seat: int, out: Elimination) -> str:
    other = "" if out.by is None else lineup.seats[out.by].title
    words = tr(
        _DEATHS.get(out.fate, _DEATHS[Fate.UNKNOWN]), name=lineup.seats[seat].title, other=other
    )
    return tr("{what}, it seems", what=words) if out.is_guess else words


def of_round(series: Series) -> str:
    if (winner := series.world.winner) is None:
        return tr("Nobody takes the round")
    return tr("{name} takes the round", name=series.lineup.seats[winner].title)


def trouble(reply: Reply) -> str:
    return reply_errors.in_words(reply.error) if reply.error else tr("timed out")


def troubles(series: Series) -> list[str]:
    """The latest thing that went wrong with each bot."""
    seats = series.lineup.seats
    return [f"{seats[seat].title}: {trouble(reply)}" for seat, reply in series.troubles.items()]
