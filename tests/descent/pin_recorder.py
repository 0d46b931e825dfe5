"""Pin more Descents, until everything in the latest edition has acted in one.

Run it as `python -m tests.descent.pin_recorder`. It adds runs, and never changes a stored one.
"""

import argparse
import random
from dataclasses import replace
from typing import NamedTuple

from snake_tui.descent.editions import new_plan
from snake_tui.descent.pilot.pilots import BestPilot
from snake_tui.descent.pilot.steering import best_way
from snake_tui.descent.room import MOVE_FOR_CARD, MOVE_FOR_SLOT
from snake_tui.engine import Direction, Status
from snake_tui.engine.game import Action
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.modes.descent import DESCENT
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.record import Record
from tests.descent import pin_acts as acts
from tests.descent import pin_source as source
from tests.descent.pins import PlayedRoom, add_pins, replayed, strict_pins

TRIES_A_PIN = 6  # New runs that are played before the best so far is chosen.
MOST_ROOMS = 20
SPARE_LENGTH = 18  # A snake that is longer pays for rerolls.


class Collector:
    """Chooses exits and cards that lead to what is `wanted`, and otherwise to a strong hand."""

    def __init__(self, chance, wanted):
        self._chance, self._wanted = chance, wanted

    def pick_exit(self, room):
        def appeal(number):
            label = room.exits[number].label
            usual = {"Shop": 3, "Elite": 1.5, "Curse": 0.5}.get(label.title, 1)
            if source.is_rest(label) and room.length < SPARE_LENGTH:
                usual = 4
            elif self._is_wanted_behind(room, label):
                usual = 5
            return usual * self._chance.random()

        return max(range(len(room.exits)), key=appeal)

    def pick(self, room):
        if room.waiting:
            keep = [
                (any(map(self._has_more_to_show, slot)), sum(map(room.cards.get, slot)))
                for slot in room.slots
            ]
            return MOVE_FOR_SLOT[keep.index(min(keep))]
        safe = filter(room.is_safe_to_take, room.offer)
        best = max(safe, key=lambda card: self._merit(room, card), default=None)
        merit = self._merit(room, best) if best else 0
        if merit < 2 and room.reroll_price and room.length - room.reroll_price > SPARE_LENGTH:
            return Action.KEY
        return MOVE_FOR_CARD[room.offer.index(best)] if merit else None

    def _is_wanted_behind(self, room, label):
        rule = source.rule_behind(room, label)
        return acts.exit_act(label) in self._wanted or acts.rule_acts().get(rule) in self._wanted

    def _has_more_to_show(self, card):
        levels = range(1, card.top_level() + 1)
        return any(acts.card_act(card, level) in self._wanted for level in levels)

    def _merit(self, room, card):
        held = room.cards.get(card, 0)
        skipped = range(max(held, 1), room.level_after(card))
        if any(acts.card_act(card, level) in self._wanted for level in skipped):
            return 0
        if room.needs_a_slot(card):
            has_spare_card = not all(map(self._has_more_to_show, room.cards))
            return 2 if has_spare_card and self._has_more_to_show(card) else 0
        return 2 + held if self._has_more_to_show(card) else 1 + held / 4


class PinPilot(BestPilot):
    """The best pilot, but it slips now and then, and lets a boss show a phase that is wanted."""

    def __init__(self, chance, wanted):
        super().__init__(0)
        self._draft = Collector(chance, wanted)
        self._chance, self._wanted = chance, wanted
        self._slips = chance.choice([0, 0, 0, 0.01, 0.04])
        self._stray_keys = chance.choice([0, 0, 0.3])
        self._phase, self._phase_began = None, 0

    def choose(self, room):
        # A stray key at an offer is how a run comes to ask for what it cannot have.
        if room.is_choosing and self._chance.random() < self._stray_keys:
            return self._chance.choice([*Direction, Action.KEY])
        return super().choose(room)

    def _steer(self, room, view):
        if self._chance.random() < self._slips:
            return self._chance.choice(list(Direction))
        if room.boss and not room.goal.is_met and self._is_watching_a_phase(room):
            return best_way(view._replace(wanted=view.extras))
        return super()._steer(room, view)

    def _is_watching_a_phase(self, room):
        phase = acts.phase_act(source.boss_in(room), room.boss.phase)
        if phase != self._phase:
            self._phase, self._phase_began = phase, room.tick
        return phase in self._wanted and room.tick <= self._phase_began + acts.LONG_PHASE


class Candidate(NamedTuple):
    """A run, and the moves that it takes to show each of its acts."""

    record: Record
    moves_to: dict

    def cut_for(self, wanted):
        """The run, up to the last of the wanted acts that it has."""
        moves = max(self.moves_to[act] for act in wanted & self.moves_to.keys())
        return replace(self.record, moves=self.record.moves[:moves])

    def merit(self, wanted):
        """Its wanted acts for each move. A run counts as some moves more, so that few are kept."""
        useful = wanted & self.moves_to.keys()
        return len(useful) / (len(self.cut_for(wanted).moves) + 2000) if useful else 0


def new_setup(chance, wanted):
    """A run with a small pool, so that cards soon rise: some that are wanted, and some that hit."""
    edition, subjects = source.edition(), {act.subject for act in wanted}
    rules = acts.rule_acts()
    needed = [card for card in edition.cards if card in subjects]
    pool = chance.sample(needed, min(len(needed), chance.randint(2, 6)))
    for family, bonus in source.bonuses().items():
        if rules[bonus] in wanted and chance.random() < 0.3:
            pool += chance.sample([card for card in edition.cards if card.family is family], 3)
    pool += chance.sample([card for card in edition.cards if card.does_harm()], 2)
    pool.append(chance.choice(edition.cards))
    depth = chance.choice([1, 1, chance.randint(1, len(edition.depths))])
    plan = replace(
        new_plan(depth, chance.randrange(len(edition.snakes))),
        pool=tuple(card for card in edition.cards if card in pool),
        is_endless=acts.WIN not in wanted,
    )
    return DESCENT.planned(plan, chance.randrange(10_000))


def new_candidate(chance, wanted):
    attempt, left, moves_to = Attempt(new_setup(chance, wanted), PlayOptions()), set(wanted), {}
    run, pilot = attempt.run, PinPilot(chance, left)
    while True:
        played, moves_before = PlayedRoom(run.game), run.ticks
        while run.game.status is Status.PLAYING:
            attempt.step(move := pilot.choose(run.game))
            played.note(move)
        for act, moves in acts.acts_in(played, left).items():
            moves_to[act] = moves_before + moves
            left.remove(act)
        if run.is_over or not left or run.game.stage == MOST_ROOMS:
            return Candidate(attempt.record, moves_to)
        run.next_stage()


def record_pins(wanted, chance, tries):
    """Play at most so many runs, and yield the best of them for the wanted acts, cut short."""
    wanted, candidates = set(wanted), []
    while wanted:
        new_runs = min(TRIES_A_PIN, tries - len(candidates))
        candidates += (new_candidate(chance, wanted) for _ in range(new_runs))
        best = max(candidates, key=lambda candidate: candidate.merit(wanted))
        if best.merit(wanted):
            yield best.cut_for(wanted)
            wanted -= best.moves_to.keys()
        elif not new_runs:
            return


def _missing():
    return acts.missing_from(room for pin in strict_pins() for room in replayed(pin.record))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="another one tries other runs")
    parser.add_argument("--tries", type=int, default=200, help="the most runs to play")
    options = parser.parse_args()
    for record in record_pins(_missing(), random.Random(options.seed), max(1, options.tries)):
        add_pins([record])
        print(f"Pinned {record.setup.mode_data}, {len(record.moves)} moves", flush=True)
    if missing := sorted(act.words for act in _missing()):
        raise SystemExit("\n".join(["Try another --seed. No run has yet:", *missing]))
    print("Everything has acted in a pinned run.")


if __name__ == "__main__":
    main()
