"""The pinned runs of the second edition play as they did, and everything acts in one of them."""

import json
import random
from functools import cache

import pytest

from tests.descent import pin_acts as acts
from tests.descent import pin_recorder, pins
from tests.descent import pin_source as source

PINS = pins.strict_pins()


@pytest.fixture(scope="module")
def rooms_of():
    """`replayed`, which plays a run only once for all these tests."""
    return cache(pins.replayed)


@pytest.mark.parametrize("pin", PINS, ids=lambda pin: pin.digest)
def test_a_pinned_run_plays_as_it_did(pin, rooms_of):
    assert pins.strict_digest(rooms_of(pin.record)) == pin.digest


def test_everything_in_the_edition_has_acted_in_a_pinned_run(rooms_of):
    missing = acts.missing_from(room for pin in PINS for room in rooms_of(pin.record))
    names = ", ".join(sorted(act.words for act in missing))
    assert not missing, f"No pinned run has {names}. Run `python -m tests.descent.pin_recorder`."


def test_a_new_card_is_missing_at_each_level(monkeypatch):
    glare = source.edition().cards[0].changed(name="glare")
    before, edition = acts.missing_from([]), source.edition()
    monkeypatch.setattr(source, "edition", lambda: edition.adding(cards=glare))
    assert {act.words for act in acts.missing_from([]) - before} == {
        f"the card glare at level {level}" for level in (1, 2, 3)
    }


def test_a_charm_has_not_acted_just_by_being_there(rooms_of):
    """Nothing can happen on the first move of a room, as all is far from the door."""
    played = next(
        played
        for pin in PINS
        for played in rooms_of(pin.record)
        if len(played.cards_at_door) == 5 and len(source.rules_in(played.room)) > 2
    )
    first_move = pins.PlayedRoom(played.room.at_the_door())
    first_move.room.make(played.moves[0])
    first_move.note(played.moves[0])
    assert acts.acts_in(first_move, acts.all_acts()) == {}
    assert acts.acts_in(played, acts.all_acts())


@pytest.mark.slow
def test_a_room_with_a_charm_changed_that_it_lacks_plays_the_same(rooms_of):
    """Otherwise the way of changing a room would be what is taken for an act."""
    for played in (played for pin in PINS[::3] for played in rooms_of(pin.record)):
        room = played.room
        card = next(card for card in room.edition.cards if card not in played.cards_at_door)
        rule = next(rule for _, rule in source.all_rules() if rule not in source.rules_in(room))
        assert acts.moves_to_differ(played, source.with_other_number(room, card)) is None
        assert acts.moves_to_differ(played, source.without_rule(room, rule)) is None


@pytest.mark.slow
def test_the_recorder_adds_a_run_that_ends_on_the_act_and_keeps_the_others(monkeypatch, tmp_path):
    stored = pins.STRICT_PINS.read_text()
    monkeypatch.setattr(pins, "STRICT_PINS", tmp_path / "pins.json")
    pins.STRICT_PINS.write_text(stored)
    act = acts.card_act(source.edition().card_named("spit"), 2)

    [record] = pin_recorder.record_pins({act}, random.Random(1), tries=6)
    pins.add_pins([record])

    rooms = pins.replayed(record)
    assert pins.strict_pins() == [*PINS, (record, pins.strict_digest(rooms))]
    assert json.loads(pins.STRICT_PINS.read_text())["runs"][:-1] == json.loads(stored)["runs"]
    assert acts.acts_in(rooms[-1], {act}) == {act: len(rooms[-1].moves)}
