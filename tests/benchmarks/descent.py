"""How hard Descent is for its pilots, and what each card is worth to them.

Usage: python -m tests.benchmarks.descent [PART ...]
The numbers were tuned on seeds below 1,000. FIRST_SEED=0 in the environment uses those.
"""

import os
import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from snake_tui.descent.cards.card import Family
from snake_tui.descent.editions.first import FIRST
from snake_tui.descent.pilot.batch import play_from, play_run, summarise_runs
from snake_tui.descent.pilot.pilots import HumanModel
from snake_tui.descent.plan import Plan
from snake_tui.descent.room import Room
from snake_tui.descent.room_kinds import BossRoom
from snake_tui.descent.unlocks import Unlocks
from snake_tui.engine import Status
from tests.benchmarks.report import percentile, report
from tests.descent.soundness import faults_of
from tests.descent.staging import entered

FIRST_SEED = int(os.environ.get("FIRST_SEED", 100_000))
EARLY = 4  # A card counts for a run if it was among the first so many choices.
ROOMS_A_CARD, LENGTH = 300, 35


def on_all_cores(job, items):
    with ProcessPoolExecutor() as pool:
        return list(pool.map(job, items, chunksize=10))


def seeds(count):
    return range(FIRST_SEED, FIRST_SEED + count)


def batch(title, count, plan=None, pilot="human", takes_cards=True):
    play = partial(play_run, plan or Plan.new(), pilot=pilot, takes_cards=takes_cards)
    outcomes = on_all_cores(play, seeds(count))
    result = summarise_runs(FIRST, outcomes)
    floor, longest = result["reached"][FIRST.rooms_a_floor], (it.max_length for it in outcomes)
    print(
        f"| {title} | {count} | {floor / count:.0%} | {result['won'] / count:.1%} "
        f"| {statistics.median(longest):.0f} |  {result['reached']} {result['losses']}",
        flush=True,
    )
    return outcomes


def share_won(outcomes):
    return statistics.fmean(it.is_won for it in outcomes)


def human():
    outcomes = batch("Human model, random cards", 2000)
    report("Runs that were stuck", sum(it.ending == "stuck" for it in outcomes), 0)
    won = [it for it in outcomes if it.is_won]
    minutes = statistics.median(sum(it.room_ms) for it in won) / 60_000
    print(f"A win: {minutes:.1f} minutes, longest {statistics.median(it.max_length for it in won)}")
    for kind in (*FIRST.rooms, BossRoom):
        rooms = ((v, ms) for it in outcomes for v, ms in zip(it.path, it.room_ms, strict=True))
        times = [ms / 1000 for visit, ms in rooms if visit.kind is kind and visit.length >= 3]
        print(kind.title, *(f"{percentile(times, share):.0f}" for share in (0.1, 0.5, 0.9)), "s")
    for card in FIRST.cards:
        took = [it for it in outcomes if any(visit.taken is card for visit in it.path[:EARLY])]
        print(f"| {card.title} | {len(took)} | {share_won(took):.0%} |")
    bare = batch("Human model, no cards", 500, takes_cards=False)
    report("Wins with no cards, against with", share_won(bare) / share_won(outcomes), 0.5)


def best():
    outcomes = batch("Best pilot, random cards", 2000, pilot="best")
    report("Share that the best pilot lost", 1 - share_won(outcomes), 0.3)
    report("Runs that were stuck", sum(it.ending == "stuck" for it in outcomes), 0)


def depths():
    batch("Human model, the first 14 cards", 400, Plan(FIRST, 1, Unlocks().cards))
    for depth in range(2, len(FIRST.depths) + 1):
        batch(f"Human model, depth {depth}", 200, Plan.new(depth))
    batch("Best pilot, depth 5", 200, Plan.new(5), "best")


class Collector(HumanModel):
    """It takes the exits and the cards of one family where it can."""

    def __init__(self, seed, family):
        super().__init__(seed)
        self._family = family

    def pick_exit(self, room):
        families = [it.family for it in room.exits]
        return families.index(self._family) if self._family in families else super().pick_exit(room)

    def liked(self, cards):
        return [card for card in cards if card.family is self._family] or cards


def collect(job):
    family, seed = job
    return play_from(Room.first(Plan.new(), seed), Collector(seed, family))


def builds():
    for family in Family:
        outcomes = on_all_cores(collect, [(family, seed) for seed in seeds(400)])
        taken = [visit.taken.family for it in outcomes for visit in it.path if visit.taken]
        share = taken.count(family) / len(taken)
        print(f"| {family.value} | {share:.0%} | {share_won(outcomes):.0%} |", flush=True)


def length_after_a_room(job):
    """The rooms of the second and third floor take turns, and so do their kinds."""
    cards, seed = job
    number, kinds = 4 + seed % 6, FIRST.rooms
    kind = BossRoom if number % FIRST.rooms_a_floor == 0 else kinds[seed // 6 % len(kinds)]
    room, pilot = entered(number, kind, seed=seed, cards=cards, length=LENGTH), HumanModel(seed)
    while room.status is Status.PLAYING and not room.is_choosing:
        room.step(pilot.choose(room))
    return room.length


def worth():
    def lengths(*cards):
        return on_all_cores(length_after_a_room, [(cards, seed) for seed in seeds(ROOMS_A_CARD)])

    bare = lengths()
    for card in FIRST.cards:
        gains = [own - other for own, other in zip(lengths(card), bare, strict=True)]
        error = statistics.stdev(gains) / len(gains) ** 0.5
        print(
            f"| {card.title} | {card.price} | {statistics.fmean(gains):+.1f} ± {error:.1f} |",
            flush=True,
        )


def rooms():
    faults = [fault for found in on_all_cores(faults_of, seeds(2000)) for fault in found]
    report("Faults in the rooms of 2,000 seeds", len(faults), 0, detail=str(faults[:5]))


PARTS = {part.__name__: part for part in (human, best, depths, builds, worth, rooms)}

if __name__ == "__main__":
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
