"""How hard Descent is for its pilots, and what drafting is worth to them.

Usage: python -m tests.benchmarks.descent [PART ...]
The numbers were tuned on seeds below 200,000. FIRST_SEED=0 in the environment uses those.
"""

import os
import statistics
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial

from snake_tui.descent.editions import first_room, latest, new_plan
from snake_tui.descent.pilot.batch import median_last_new_card, play_from, play_run
from snake_tui.descent.pilot.pilots import HumanModel
from snake_tui.descent.unlocks import Unlocks
from tests.benchmarks.report import report
from tests.descent.second.soundness import check_a_careless_run, faults_of
from tests.descent.second.test_rules import lost_when_left_alone

FIRST_SEED = int(os.environ.get("FIRST_SEED", 200_000))
TUNING = latest()
BOSSES = [boss for floor in TUNING.floors for boss in floor.bosses]
RUNS_A_SNAKE = 600  # The rarest build is one run in twenty.


def on_all_cores(job, items):
    with ProcessPoolExecutor() as pool:
        return list(pool.map(job, items, chunksize=5))


def seeds(count):
    return range(FIRST_SEED, FIRST_SEED + count)


def share_won(outcomes):
    return statistics.fmean(outcome.is_won for outcome in outcomes)


def median_score(outcomes):
    return statistics.median(outcome.score for outcome in outcomes)


def batch(title, count, plan, pilot, cards):
    outcomes = on_all_cores(partial(play_run, plan, pilot=pilot, cards=cards), seeds(count))
    figures = f"{share_won(outcomes):.0%} | {median_score(outcomes):,.0f}"
    print(f"| {title} | {count} | {figures} |", flush=True)
    if stuck := sum(outcome.ending == "stuck" for outcome in outcomes):
        report("Runs that were stuck", stuck, 0)
    return outcomes


def report_choices(outcomes):
    room = median_last_new_card(outcomes)
    report("Room 9, against the median win's last new card", 9 / room, 1, detail=f"room {room}")


def report_bosses(outcomes):
    fights = [fight for outcome in outcomes for fight in outcome.fights]
    for boss in BOSSES:
        met = [fight for fight in fights if fight.boss == boss.name]
        seconds = statistics.median(fight.time_ms for fight in met if fight.is_won) / 1000
        beaten = f"{seconds:.0f} s, beaten in {statistics.fmean(fight.is_won for fight in met):.0%}"
        report(f"25 s against a fight with {boss.name}", 25 / seconds, 1, detail=beaten)


def best():
    drafted, at_random, bare = (
        batch(f"Best pilot, {cards} cards", 200, new_plan(), "best", cards)
        for cards in ("best", "random", "none")
    )
    for title, other, most in (("random", at_random, 1 / 3), ("no", bare, 1 / 10)):
        share = median_score(other) / median_score(drafted)
        report(
            f"Score with {title} cards, against drafted", share, most, detail=f"{1 / share:.1f}×"
        )
    report_choices(drafted)
    report_bosses(drafted)


def build_of(outcome):
    [(family, count)] = Counter(card.family for card in outcome.cards).most_common(1) or [(None, 0)]
    return family if count >= TUNING.cards_for_a_bonus else None


def report_spread(what, batches):
    """Each snake and each build is to win between 30% and 50% of its runs."""
    farthest = max(abs(share_won(runs) - 0.4) for runs in batches)
    report(f"The farthest that a {what}'s share of wins is from 40%", farthest, 0.1)


def human():
    by_snake = [
        batch(
            f"Human model, drafting, {snake.title}",
            RUNS_A_SNAKE,
            new_plan(snake=n),
            "human",
            "best",
        )
        for n, snake in enumerate(TUNING.snakes)
    ]
    drafted = [outcome for outcomes in by_snake for outcome in outcomes]
    wins = [outcome for outcome in drafted if outcome.is_won]
    report_spread("snake", by_snake)
    families = [bonus.family for bonus in TUNING.bonuses]
    builds = {family: [run for run in drafted if build_of(run) is family] for family in families}
    for family, runs in builds.items():
        print(
            f"| {family.title} | {len(runs)} | {share_won(runs):.0%} | {median_score(runs):,.0f} |"
        )
    report_spread("build", builds.values())
    for title, runs in (("all snakes", drafted), ("the first snake", by_snake[0])):
        hands = [
            {*outcome.cards, *(card for visit in outcome.path for card in visit.taken)}
            for outcome in runs
            if outcome.is_won
        ]
        [(card, count)] = Counter(card for hand in hands for card in hand).most_common(1)
        report(f"Most wins with one card, {title}", count / len(hands), 0.5, detail=card.title)
    minutes = statistics.median(sum(outcome.room_ms) for outcome in wins) / 60_000
    report("Minutes of a win, away from 10", abs(minutes - 10), 2, detail=f"{minutes:.1f}")
    report_choices(drafted)
    report_bosses(drafted)
    at_random = batch("Human model, random cards", 2000, new_plan(), "human", "random")
    report("Wins at random, against drafted", share_won(at_random) / share_won(by_snake[0]), 0.5)


def depths():
    plan = replace(new_plan(), pool=Unlocks().cards)
    batch("Human model, drafting from the first cards", 200, plan, "human", "best")
    for depth in range(2, len(TUNING.depths) + 1):
        batch(f"Human model, drafting, depth {depth}", 200, new_plan(depth), "human", "best")


class ChainWatcher(HumanModel):
    """The human model, which notes at each move toward a goal whether its chain is at its cap."""

    def __init__(self, seed):
        super().__init__(seed, "best")
        self.was_full = []

    def choose(self, room):
        if not room.goal.is_met:
            links = room.tally.links
            self.was_full.append(links.length == links.longest(room.settings))
        return super().choose(room)


def share_of_a_full_chain(seed):
    pilot = ChainWatcher(seed)
    play_from(first_room(new_plan(snake=seed % len(TUNING.snakes)), seed), pilot)
    return statistics.fmean(pilot.was_full)


def chain():
    share = statistics.median(on_all_cores(share_of_a_full_chain, seeds(100)))
    report("Share of the median run with the chain at its cap", share, 1 / 3)


def careless_run(seed):
    check_a_careless_run(
        seed, (3, 20, 100)[seed % 3], 20_000, snake=seed % 5, depth=seed // 5 % 5 + 1
    )


def soundness():
    faults = [fault for found in on_all_cores(faults_of, seeds(2000)) for fault in found]
    report("Faults in the maps of 2,000 seeds", len(faults), 0, detail=str(faults[:5]))
    lost = [
        health
        for boss in BOSSES
        for health in on_all_cores(partial(lost_when_left_alone, boss, plan=new_plan()), seeds(20))
    ]
    report("Most that a boss lost when it was left alone", max(lost), 0)
    on_all_cores(careless_run, seeds(2000))
    print("2,000 careless runs kept their rooms sound, and replayed to their hashes")


PARTS = {part.__name__: part for part in (best, human, depths, chain, soundness)}

if __name__ == "__main__":
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
