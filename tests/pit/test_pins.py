"""No released number or rule of the Pit can change unseen."""

import hashlib
from dataclasses import asdict, fields, replace
from datetime import date
from enum import Enum
from itertools import pairwise

import pytest

from snake_tui.engine import AppleKind
from snake_tui.engine.events import Ate, Died, Fate, PassedGate
from snake_tui.engine.geometry import distance
from snake_tui.pit import goals, moves, rivals, spawning
from snake_tui.pit.crowd import Temper, crowd_of
from snake_tui.pit.events import Began, Crowned, Happening
from snake_tui.pit.settings import tuning_of
from snake_tui.pit.tuning import REVISIONS, Habits, PitTuning
from snake_tui.revisions import Patch
from tests.helpers import with_release
from tests.pit.pinned_lives import PINS, has_changed, hashes, played

# Each released revision's. None may ever change.
DIGESTS = {1: "0e694815b730ec1a", 2: "02297547213b36fb tables-2 2027-01-04"}

# Each field that was added after revision 1, with the value that the revisions before it have.
# A digest leaves out a field at that value, so that a new field changes no digest.
ADDED_FIELDS = {
    "laid_segments": 1,
    "friend_wait_ticks": 0,
    "friend_distance": 9,
    "most_friends": 12,
    "jump_keeps_safety": False,
    "dash_waste": 0,
    "even_sowings": 3,
    "apples_per_patch": 1,
    "segments_per_golden_apple": 0,
    "trail_ticks": 0,
    "longest_by_temper": (),
    "circling_distance": 16,
    "circling_ticks": 96,
    "circling_credit": 12,
    "circler_shrinks_every": 16,
    "circler_call_distance": 60,
}


def written(value):
    """A value as text that depends neither on Python's version nor on the order of fields."""
    if isinstance(value, dict):
        return ", ".join(f"{name}: ({written(value[name])})" for name in sorted(value))
    if isinstance(value, tuple):
        return ", ".join(f"({written(part)})" for part in value)
    return value.name if isinstance(value, Enum) else str(value)


def digest_of(tuning):
    values = asdict(tuning)
    for name, earlier_value in ADDED_FIELDS.items():
        if getattr(tuning, name) == earlier_value:
            del values[name]
    return hashlib.sha256(written(values).encode()).hexdigest()[:16]


def check_digests():
    for revision in REVISIONS.all:
        number, digest = revision.number, with_release(digest_of(revision.tuning), revision)
        assert number in DIGESTS, f'A new revision: add `{number}: "{digest}"` to DIGESTS.'
        assert digest == DIGESTS[number], (
            f"Revision {number} has changed, but stored lives are played by it. Put the change in "
            "a new Patch. If you have only added a field, list it in ADDED_FIELDS."
        )
    assert len(DIGESTS) == len(REVISIONS.all), "A released revision has been removed."


def small_changes(value):
    """Each value that is one small step from this one, with the place in it that differs."""
    if isinstance(value, PitTuning | Habits):
        for field in fields(value):
            for place, changed in small_changes(getattr(value, field.name)):
                yield f".{field.name}{place}", replace(value, **{field.name: changed})
    elif isinstance(value, tuple):
        for index, part in enumerate(value):
            for place, changed in small_changes(part):
                yield f"[{index}]{place}", (*value[:index], changed, *value[index + 1 :])
    elif isinstance(value, Enum):
        members = list(type(value))
        yield "", members[members.index(value) - 1]
    elif isinstance(value, str):  # A step, which gives way to one that is harmless to repeat.
        yield "", "update_pieces" if value == "end_life" else "end_life"
    else:
        yield "", value + 1


def test_no_released_tuning_has_changed():
    check_digests()


def test_a_patch_that_changes_the_usual_crowd_begins_tables():
    """A table's key has its crowd, so the usual table would be another in any case."""
    for old, new in pairwise(REVISIONS.all):
        assert old.tuning.usual_snakes == new.tuning.usual_snakes or new.table_mark == new.mark


def test_a_digest_covers_every_field():
    first = REVISIONS.first.tuning
    digests = {place: digest_of(tuning) for place, tuning in small_changes(first)}
    assert len({digest_of(first), *digests.values()}) == len(digests) + 1 > len(fields(first))


def test_a_new_revision_is_told_which_digest_to_add(release):
    new = release(REVISIONS, Patch(lambda old: replace(old, sight=99), date(2027, 2, 1), False))
    with pytest.raises(
        AssertionError, match=f'add `{new.number}: "{digest_of(new.tuning)} tables-.* 2027-02-01"`'
    ):
        check_digests()


# What must have happened in some pinned life.
SPIED_ON = {
    "a rival backs away from a crowd": (goals, "_refuge"),
    "a coiler circles its prey": (goals, "_cell_round"),
    "a rival is startled": (rivals, "_has_just_cut_in"),
    "a safe snake is spared": (moves, "_is_safe"),
    "a hunter goes for a circler": (goals, "_circler_in_reach"),
    "a person comes in near another": (spawning, "_cell_near"),
}
EVERYTHING = {
    *SPIED_ON,
    *(f"a {happening} begins" for happening in Happening),
    *(f"a {kind} apple is eaten" for kind in AppleKind),
    *(f"a person dies of {fate}" for fate in (Fate.WALL, Fate.SELF, Fate.BODY)),
    *(f"a {temper.name} catches a snake" for temper in Temper),
    *(f"a {happening} drops an apple" for happening in (Happening.SHOWER, Happening.HARVEST)),
    "two heads meet",
    "a person catches a snake",
    "the crown is caught",
    "a bounty is claimed",
    "the crown is taken from a living snake",
    "a person dashes",
    "a HUNTER dashes",
    "a person waits for a late turn",
    "the game steers for a person",
    "a gate is passed",
    "a safe snake swerves",
    "an apple's time is up",
    "a rival eats at its longest",
    "a person eats at their longest",
    "a person joins",
    "a person leaves",
    "a rival makes way",
    "the edge opens",
    "the edge warns",
    "the edge closes",
    "a single life ends",
}


class Witness:
    """Notes what happens in the worlds that pass through `watch`."""

    def __init__(self, monkeypatch):
        self.seen = set()
        for deed, (module, name) in SPIED_ON.items():
            monkeypatch.setattr(module, name, self._spy(deed, getattr(module, name)))

    def _spy(self, deed, function):
        def spy(*arguments):
            if result := function(*arguments):
                self.seen.add(deed)
            return result

        return spy

    def watch(self, worlds):
        before = None
        for world in worlds:
            if before:
                self.seen.update(deed for deed, is_done in deeds(before, world) if is_done)
            before = Snapshot(world)
            yield world


class Snapshot:
    """What `deeds` needs to know of the tick before."""

    def __init__(self, world):
        crowd = crowd_of(world)
        self.crown, self.happening = crowd.crown, crowd.happening and crowd.happening[0]
        self.reach, self.people = crowd.reach, crowd.people
        self.rivals = len(crowd.occupants) - crowd.people
        self.lengths = {who.seat: who.length for who in world.alive}
        self.headings = {who.seat: who.snake.heading for who in world.alive}
        self.apples = dict(world.apples)


def deeds(before, world):
    """Things that can happen in a tick, each with whether it did."""
    crowd, tuning = crowd_of(world), tuning_of(world)
    for event in world.latest.events:
        yield from deeds_of_event(before, world, event)
    for seat, heading in before.headings.items():
        if (occupant := crowd.occupants.get(seat)) is None:
            continue
        if occupant.dashed_at == world.tick:
            yield f"a {name_of(occupant)} dashes", True
        if occupant.temper is None:
            yield "a person waits for a late turn", occupant.spared_at == world.tick
            yield "the game steers for a person", not occupant.is_steered
            is_new = occupant.born_at < world.tick <= occupant.born_at + tuning.safe_ticks
            if is_new and occupant.is_steered and world.moves[seat] is None:
                yield "a safe snake swerves", world.contestants[seat].snake.heading is not heading
    gone = before.apples.keys() - world.apples.keys()
    yield "an apple's time is up", any(before.apples[at].expires_ms <= world.time_ms for at in gone)
    is_past_sowing = len(world.apples) > tuning.apples_per_snake * len(crowd.occupants)
    if crowd.happening and is_past_sowing and not world.latest.events:
        what, mark = crowd.happening
        for cell in world.apples.keys() - before.apples.keys():
            yield f"a {what} drops an apple", distance(cell, mark) <= tuning.apples_fall_within
    yield "a person joins", crowd.people > before.people
    yield "a person leaves", crowd.people < before.people
    yield "a rival makes way", len(crowd.occupants) - crowd.people < before.rivals
    yield "the edge opens", crowd.reach > before.reach
    yield "the edge warns", crowd.safe_bounds != crowd.bounds
    yield "the edge closes", crowd.reach < before.reach
    yield "a single life ends", world.is_over


def deeds_of_event(before, world, event):
    occupants, tuning = crowd_of(world).occupants, tuning_of(world)
    is_person = event.seat in occupants and occupants[event.seat].temper is None
    yield "a gate is passed", isinstance(event, PassedGate)
    if isinstance(event, Began):
        yield f"a {event.happening} begins", True
    elif isinstance(event, Crowned) and before.crown is not None:
        yield "the crown is taken from a living snake", not world.contestants[before.crown].out
    elif isinstance(event, Ate):
        yield f"a {event.kind} apple is eaten", True
        length = 0 if event.kind.is_harmful else before.lengths[event.seat]
        yield "a rival eats at its longest", not is_person and length >= tuning.longest_rival
        yield "a person eats at their longest", is_person and length >= tuning.longest_person
    elif isinstance(event, Died):
        yield f"a person dies of {event.how.fate}", is_person
        if event.how.by in occupants:
            killer_out = world.contestants[event.how.by].out
            yield "two heads meet", killer_out and killer_out.cell == event.how.cell
            yield f"a {name_of(occupants[event.how.by])} catches a snake", True
            if event.seat == before.crown:
                has_bounty = before.happening is Happening.BOUNTY
                yield "a bounty is claimed" if has_bounty else "the crown is caught", True


def name_of(occupant):
    return occupant.temper.name if occupant.temper else "person"


def test_the_pinned_lives_play_as_they_did_and_every_rule_acts_in_them(monkeypatch):
    witness = Witness(monkeypatch)
    for pin in PINS:
        worlds = played(pin, REVISIONS.all[pin["revision"] - 1].tuning)
        assert list(hashes(witness.watch(worlds))) == pin["hashes"], pin["name"]
    assert EVERYTHING - witness.seen == set()


@pytest.mark.slow
def test_a_small_change_to_nearly_any_number_changes_a_pinned_life():
    pins = [pin for pin in PINS if pin["revision"] == 1]
    unnoticed = {
        place
        for place, tuning in small_changes(REVISIONS.first.tuning)
        if not any(has_changed(pin, tuning) for pin in pins)
    }
    assert unnoticed - {f".{name}" for name in ADDED_FIELDS} == {
        ".merit_per_cell_of_room",  # A cell of room already outweighs all the penalties together.
        ".near_head_penalty",  # One more matters only against a way with exactly one cell less.
    }


@pytest.mark.slow
def test_a_small_change_to_a_number_that_revision_2_added_changes_a_pinned_life():
    pins = [pin for pin in PINS if pin["revision"] == 2]
    unnoticed = {
        place
        for place, tuning in small_changes(REVISIONS.all[1].tuning)
        if place[1:].partition("[")[0] in ADDED_FIELDS
        and not any(has_changed(pin, tuning) for pin in pins)
    }
    assert unnoticed <= {
        ".friend_wait_ticks",  # One more matters only if a whole second has found no place.
        ".jump_keeps_safety",  # It is true, and so is one more.
    }
