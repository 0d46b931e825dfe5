"""No released tuning of the second edition can change unseen."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from enum import Enum

import pytest

from snake_tui.descent import layouts
from snake_tui.descent.room import MOVE_FOR_SLOT
from snake_tui.descent.second.charms import Rarity
from snake_tui.descent.second.contents import SECOND
from snake_tui.descent.second.patches import REVISIONS
from snake_tui.descent.second.settings import RoomSettings
from snake_tui.descent.settings import CommonSettings
from snake_tui.descent.tuned import Tuned, parts_in
from snake_tui.engine.rule_settings import RuleSettings
from tests.helpers import with_release

DIGESTS = {1: "c0d01e45210b6a71", 2: "9640a1f743f88e98 tables-2 2027-01-04"}
WORDING = {"title", "line", "habit", "advice", "cries", "look", "legend"}
# The engine's settings for other games may come and go. They count once Descent changes one.
_DESCENTS_OWN = {*CommonSettings.__annotations__, *RoomSettings.__annotations__}
ENGINE_DEFAULTS = {
    name: value for name, value in vars(RuleSettings()).items() if name not in _DESCENTS_OWN
}


def plain(value):
    """A tuning as JSON's values, without its wording. Code stands for itself by its name."""
    if isinstance(value, Tuned):
        return plain({"class": type(value), **value.fields()})
    if is_dataclass(value) and not isinstance(value, type):
        own = {field.name: getattr(value, field.name) for field in fields(value)}
        return plain(dict(item for item in own.items() if item not in ENGINE_DEFAULTS.items()))
    if isinstance(value, Mapping):
        return {str(plain(key)): plain(item) for key, item in value.items() if key not in WORDING}
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    if isinstance(value, Enum):
        return value.name
    return value.__name__ if callable(value) else value


def digest(tuning):
    return hashlib.sha256(json.dumps(plain(tuning), sort_keys=True).encode()).hexdigest()[:16]


def check_pinned(revision):
    number, found = revision.number, with_release(digest(revision.tuning), revision)
    assert number in DIGESTS, f'Add {number}: "{found}" to DIGESTS in tests/descent/test_tuning.py'
    assert found == DIGESTS[number], (
        f"Revision {number} has changed, and stored runs depend on it. Make the change a patch in "
        f"descent/second/patches.py. Pin {found} only if a field or a class was added or "
        "renamed, and no value changed."
    )


def test_every_revision_has_its_pinned_digest():
    for revision in REVISIONS.all:
        check_pinned(revision)
    assert len(REVISIONS.all) == len(DIGESTS)


def test_a_revision_with_no_digest_is_told_what_to_add(patched):
    revision = replace(patched(lambda old: old.retuned("spit", price=5)), number=99)
    with pytest.raises(
        AssertionError, match=f'Add 99: "{digest(revision.tuning)} tables-1 2027-.*" to DIGESTS'
    ):
        check_pinned(revision)


def test_the_digest_sees_every_number_of_every_part_and_of_the_settings():
    for part in {*parts_in(tuple(vars(SECOND).values()))}:
        for name, value in part.fields().items():
            if isinstance(value, int):
                assert plain(part.changed(**{name: value + 1})) != plain(part), (part, name)
    settings = SECOND.floor_settings[0]
    for name, value in vars(settings).items():
        if isinstance(value, int):
            assert plain(replace(settings, **{name: value + 1})) != plain(settings), name


def test_the_digest_sees_into_lists_and_their_order_but_not_the_wording():
    changed = [
        SECOND.retuned("spit", by_level=(2, 3, 7)),
        SECOND.retuned("spit", rarity=Rarity.RARE),
        SECOND.retuned("Queen", most_nests=(0, 2, 4)),
        SECOND.retuned("Queen", layout=layouts.cross),
        SECOND.retuned("flip", reach=5),
        SECOND.retuned("embers", fire_ticks=41),
        SECOND.retuned("offers", prices={**SECOND.offers.prices, Rarity.RARE: 9}),
        SECOND.with_settings(3, gnaw=3),
        replace(SECOND, first_room_settings={}),
        *(
            replace(SECOND, **{name: value[::-1]})
            for name, value in vars(SECOND).items()
            if isinstance(value, tuple) and len(value) > 1 and name not in WORDING
        ),
    ]
    assert len({digest(SECOND), *map(digest, changed)}) == 1 + len(changed)
    reworded = SECOND.retuned("spit", title="Spray", line="Sprays {n}").retuned("Queen", habit="")
    assert digest(reworded) == digest(SECOND)


def test_in_every_revision_a_name_and_an_id_stand_for_one_thing():
    for revision in REVISIONS.all:
        tuning = revision.tuning
        named = {part for part in parts_in(tuple(vars(tuning).values())) if part.name}
        assert len({part.name for part in named}) == len(named)
        assert len({card.id for card in tuning.cards}) == len(tuning.cards)
        assert all(0 <= card.id < 64 for card in tuning.cards)
        assert len(tuning.depths) <= 9 and len(tuning.snakes) <= 10  # Each is one digit of a seed.


def test_every_revision_keeps_within_what_the_rules_and_the_screens_can_do():
    for revision in REVISIONS.all:
        tuning = revision.tuning
        feast, wits = tuning.part_named("feast"), tuning.part_named("quick-wits")
        assert feast.apples >= feast.need, "A Feast must give the apples that it asks for."
        assert len(tuning.floor_settings) == len(tuning.floors), "Each floor needs its settings."
        for settings in tuning.floor_settings:
            assert settings.slots <= len(MOVE_FOR_SLOT), "Each slot needs a move that gives it up."
            assert settings.recharge > max(wits.by_level), "The action must take time to recharge."
        for boss in (boss for floor in tuning.floors for boss in floor.bosses):
            assert len(boss.cries) >= boss.phases, f"{boss.name} needs a cry for each phase."
