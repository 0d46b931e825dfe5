"""Whole runs with no screen, and what a batch of them comes to."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, cast

from snake_tui.autopilot.batch import Outcome, ending_of, summarise
from snake_tui.descent.card import CardKind
from snake_tui.descent.editions import first_room
from snake_tui.descent.pilot.pilots import PILOTS, BestPilot
from snake_tui.descent.plan import Plan
from snake_tui.descent.room import Room
from snake_tui.descent.second.edition import SecondEdition
from snake_tui.descent.second.ledger import Ledger
from snake_tui.descent.second.room import SecondRoom
from snake_tui.descent.story import Visit
from snake_tui.engine import Status

MOST_MOVES_A_ROOM = 10_000  # Hunger ends a room long before.


class Fight(NamedTuple):
    boss: str
    ticks: int
    time_ms: int
    is_won: bool


@dataclass(frozen=True)
class DescentOutcome(Outcome):
    path: tuple[Visit, ...]
    room_ms: tuple[int, ...]
    fights: tuple[Fight, ...]
    cards: tuple[CardKind, ...]  # Those held at the end.
    ledger: Ledger
    last_new_card: int  # The room after which it last took a card that it did not hold, or 0.


def play_run(plan: Plan, seed: int, pilot: str = "best", cards: str = "random") -> DescentOutcome:
    return play_from(first_room(plan, seed), PILOTS[pilot](seed, cards))


def play_from(room: Room, pilot: BestPilot) -> DescentOutcome:
    times, fights = [], []
    ticks = last_new_card = 0
    while True:
        brought = set(room.cards)
        for _ in range(MOST_MOVES_A_ROOM):
            room.make(pilot.choose(room))
            ticks += 1
            if room.status is not Status.PLAYING:
                break
        if not brought.issuperset(room.taken):
            last_new_card = room.stage
        times.append(room.time_ms)
        if room.boss:
            out = room.world.contestants[-1].out
            took = out.tick if out else room.tick
            fights.append(Fight(room.boss.name, took, took * room.level.tick_ms, bool(out)))
        if room.status is not Status.WON or room.is_won:
            break
        room = room.following()
    story = room.story
    figures = room.seed, ending_of(room), ticks, story.score, story.longest
    cards = tuple(room.cards), cast(SecondRoom, room).ledger, last_new_card
    return DescentOutcome(*figures, story.path, tuple(times), tuple(fights), *cards)


def summarise_runs(plan: Plan, outcomes: Sequence[DescentOutcome]) -> dict[str, Any]:
    """The figures of a batch. A card's `won` counts the runs that took it and were won."""
    edition = cast(SecondEdition, plan.edition)
    visits = [visit for outcome in outcomes for visit in outcome.path]
    won = [outcome for outcome in outcomes if outcome.is_won]
    wins = [{card for visit in outcome.path for card in visit.taken} for outcome in won]
    fights = [fight for outcome in outcomes for fight in outcome.fights]
    return summarise(outcomes) | {
        "median_score": statistics.median(outcome.score for outcome in outcomes),
        "median_last_new_card": median_last_new_card(outcomes),
        "reached": [
            sum(len(outcome.path) > before for outcome in outcomes)
            for before in range(edition.room_count)
        ],
        "cards": [
            {
                "name": card.name,
                "offered": sum(visit.offered.count(card) for visit in visits),
                "taken": sum(visit.taken.count(card) for visit in visits),
                "won": sum(card in taken for taken in wins),
                "acted": sum(outcome.ledger.of(card.name).acts for outcome in outcomes),
            }
            for card in edition.cards
        ],
        "bosses": [
            _record_of(boss.name, [fight for fight in fights if fight.boss == boss.name])
            for floor in edition.floors
            for boss in floor.bosses
        ],
        "rooms": [
            {
                "kind": "boss" if kind.has_boss else kind.name,
                "entered": sum(visit.kind == kind for visit in visits),
            }
            for kind in (*edition.rooms, edition.boss_room)
        ],
    }


def median_last_new_card(outcomes: Sequence[DescentOutcome]) -> int | None:
    """The room after which the median win took its last new card, if any win took one."""
    rooms = [run.last_new_card for run in outcomes if run.is_won and run.last_new_card]
    return statistics.median_low(rooms) if rooms else None


def _record_of(boss: str, fights: Sequence[Fight]) -> dict[str, Any]:
    """A boss's figures. `median_ticks` is that of the fights in which it was beaten."""
    ticks = [fight.ticks for fight in fights if fight.is_won]
    median = statistics.median(ticks) if ticks else None
    return {"name": boss.lower(), "met": len(fights), "beaten": len(ticks), "median_ticks": median}
