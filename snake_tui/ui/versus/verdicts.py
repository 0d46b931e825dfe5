"""Who killed whom and how, and what went wrong with a bot, in words."""

from snake_tui.engine.events import Elimination, Fate
from snake_tui.matches import reply_errors
from snake_tui.matches.lineup import Lineup
from snake_tui.matches.match import Match, Reply
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.kit.keys import key_name
from snake_tui.ui.kit.words import shortened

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
    return tr("{what} (a guess)", what=words) if out.is_guess else words


def catch(lineup: Lineup, seat: int, out: Elimination) -> str:
    """A death as the feed of a live match tells it."""
    if out.by is None or out.fate is not Fate.BODY:
        return death(lineup, seat, out)
    return tr(
        "{other} caught {name}", name=lineup.seats[seat].title, other=lineup.seats[out.by].title
    )


def highlights(match: Match) -> dict[str, str]:
    records = {
        tr("Most catches"): match.catches,
        tr("Longest snake"): match.longest,
        tr("Most apples"): match.meals,
    }
    return {
        record: f"{shortened(holder.title, 16)} {count:>4}"
        for record, counts in records.items()
        for holder, count in counts.most_common(1)
    }


def of_round(match: Match) -> str:
    if (winner := match.world.winner) is None:
        return tr("Nobody takes the round")
    return tr("{name} takes the round", name=match.lineup.seats[winner].title)


def answer(reply: Reply, *, is_person: bool = False) -> str:
    """A reply in words. Only what was recorded is shown as a fact."""
    move = key_name(reply.move or "-")
    if reply.is_guess:
        return tr("{what} (a guess)", what=move)
    return (
        f"{move} " + tr("{ms} ms", ms=reply.latency_ms)
        if reply.is_timed and not is_person
        else move
    )


def trouble(reply: Reply) -> str:
    return reply_errors.in_words(reply.error) if reply.error else tr("timed out")


def troubles(match: Match) -> list[str]:
    """The latest thing that went wrong with each bot."""
    seats = match.lineup.seats
    return [f"{seats[seat].title}: {trouble(reply)}" for seat, reply in match.troubles.items()]
