"""Whole runs with no screen, and what a batch of them comes to."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from snake_tui.autopilot.batch import Outcome, ending_of, summarise
from snake_tui.descent.edition import Edition
from snake_tui.descent.pilot.pilots import PILOTS, BestPilot
from snake_tui.descent.plan import Plan
from snake_tui.descent.room import Room, Visit
from snake_tui.engine import Status

MOST_TICKS_A_ROOM = 10_000  # Hunger ends a room long before.


@dataclass(frozen=True)
class DescentOutcome(Outcome):
    path: tuple[Visit, ...]
    room_ms: tuple[int, ...]


def play_run(
    plan: Plan, seed: int, *, pilot: str = "best", takes_cards: bool = True
) -> DescentOutcome:
    return play_from(Room.first(plan, seed), PILOTS[pilot](seed, takes_cards=takes_cards))


def play_from(room: Room, pilot: BestPilot) -> DescentOutcome:
    rooms, ticks = [room], 0
    while True:
        while room.status is Status.PLAYING and room.tick < MOST_TICKS_A_ROOM:
            room.play(pilot.choose(room))
            ticks += 1
        if room.status is not Status.WON or not room.exits:
            break
        room = room.following()
        rooms.append(room)
    score = sum(played.score for played in rooms)
    times = tuple(played.time_ms for played in rooms)
    return DescentOutcome(room.seed, ending_of(room), ticks, score, room.longest, room.path, times)


def summarise_runs(edition: Edition, outcomes: Sequence[DescentOutcome]) -> dict[str, Any]:
    """The figures of a batch. A card's `won` counts the runs that took it and were won."""
    visits = [(visit, outcome.is_won) for outcome in outcomes for visit in outcome.path]
    return summarise(outcomes) | {
        "reached": [
            sum(len(outcome.path) > before for outcome in outcomes)
            for before in range(edition.room_count)
        ],
        "cards": [
            {
                "name": card.name,
                "offered": sum(card in visit.offered for visit, _ in visits),
                "taken": sum(card is visit.taken for visit, _ in visits),
                "won": sum(card is visit.taken and is_won for visit, is_won in visits),
            }
            for card in edition.cards
        ],
    }
