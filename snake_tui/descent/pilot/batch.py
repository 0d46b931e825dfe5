"""Whole runs with no screen, and what a batch of them comes to."""

import statistics
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from snake_tui.descent.cards import CARDS
from snake_tui.descent.pilot.pilots import PILOTS, BestPilot
from snake_tui.descent.plan import Plan
from snake_tui.descent.room import Room, Visit
from snake_tui.descent.settings import ROOMS
from snake_tui.engine import Status

MOST_TICKS_A_ROOM = 10_000  # Hunger ends a room long before.


class Trial(NamedTuple):
    plan: Plan
    seed: int
    pilot: str = "best"
    takes_cards: bool = True


class Outcome(NamedTuple):
    """`ending` is `won`, `stuck` or the cause of death."""

    ending: str
    ticks: int
    score: int
    longest: int
    path: tuple[Visit, ...]
    room_ms: tuple[int, ...]

    @property
    def is_won(self) -> bool:
        return self.ending == "won"


def play_out(trial: Trial) -> Outcome:
    pilot = PILOTS[trial.pilot](trial.seed, takes_cards=trial.takes_cards)
    return play_from(Room.first(trial.plan, trial.seed), pilot)


def play_from(room: Room, pilot: BestPilot) -> Outcome:
    rooms, ticks = [room], 0
    while True:
        while room.status is Status.PLAYING and room.tick < MOST_TICKS_A_ROOM:
            room.play(pilot.choose(room))
            ticks += 1
        if room.status is not Status.WON or not room.exits:
            break
        rooms.append(room := room.following())
    ending = "won" if room.status is Status.WON else str(room.cause or "stuck")
    score, times = sum(it.score for it in rooms), tuple(it.time_ms for it in rooms)
    return Outcome(ending, ticks, score, room.longest, room.path, times)


def summarise(outcomes: Sequence[Outcome]) -> dict[str, Any]:
    """A card's `won` is the runs that took it and were won."""
    visits = [(visit, outcome.is_won) for outcome in outcomes for visit in outcome.path]
    return {
        "games": len(outcomes),
        "won": sum(outcome.is_won for outcome in outcomes),
        "mean_ticks": round(statistics.fmean(outcome.ticks for outcome in outcomes), 1),
        "mean_score": round(statistics.fmean(outcome.score for outcome in outcomes), 1),
        "losses": dict(Counter(outcome.ending for outcome in outcomes if not outcome.is_won)),
        "reached": [sum(len(it.path) > before for it in outcomes) for before in range(ROOMS)],
        "cards": [
            {
                "name": card.name,
                "offered": sum(card in visit.offered for visit, _ in visits),
                "taken": sum(card is visit.taken for visit, _ in visits),
                "won": sum(card is visit.taken and is_won for visit, is_won in visits),
            }
            for card in CARDS
        ],
    }
