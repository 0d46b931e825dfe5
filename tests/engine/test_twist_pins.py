"""No number or rule of a released twist can change unseen."""

import hashlib
import json
import re
from dataclasses import asdict
from datetime import date
from pathlib import Path

import pytest

from snake_tui.engine.twists import TWISTS
from snake_tui.engine.twists.tuning import FIRST_TUNING
from snake_tui.levels.twist_names import twist_line
from snake_tui.levels.twist_revisions import REVISIONS, twist_tuning
from snake_tui.number_words import spelled
from snake_tui.revisions import Patch
from snake_tui.translation import use_language
from tests.engine.twist_pins import ACTS, acts_in, digest, first_game
from tests.helpers import FIXTURES, with_release

PINNED = json.loads((FIXTURES / "twist-acts-1.json").read_text())
PINNED_2 = json.loads((FIXTURES / "twist-acts-2.json").read_text())
LEVELS, RUNS = PINNED["levels"] | PINNED_2["levels"], PINNED["runs"] + PINNED_2["runs"]

# A digest for each twist's numbers, so that a new twist adds a line and changes none.
RELEASED = {
    1: {
        "arrows": "ef678fb9448e",
        "hunter": "fb1622e6d1d7",
        "ice": "649ae9c60bb2",
        "night": "ecdb7f4d3206",
        "plenty": "7e2fc6dfcb5e",
        "runaways": "5f9b585ebf8d",
        "sparks": "40fc1ee74eb3",
        "stones": "779d2502734e",
        "tide": "26a8a8011892",
    },
    2: {
        "arrows": "ef678fb9448e tables-2 2027-01-03",
        "hunter": "01acae12d8a5 tables-2 2027-01-03",
        "ice": "649ae9c60bb2 tables-2 2027-01-03",
        "night": "ecdb7f4d3206 tables-2 2027-01-03",
        "plenty": "7e2fc6dfcb5e tables-2 2027-01-03",
        "runaways": "5f9b585ebf8d tables-2 2027-01-03",
        "sparks": "40fc1ee74eb3 tables-2 2027-01-03",
        "stones": "779d2502734e tables-2 2027-01-03",
        "tide": "5379750d5591 tables-2 2027-01-03",
    },
}
# Each field that came after the first release, and the revision that first reads it.
ADDED_FIELDS = {"hunter_finds_way": 2, "hunter_way_part": 2, "tide_floats_apples": 2}


def digests_of(revision):
    numbers = {}
    for field, value in sorted(asdict(revision.tuning).items()):
        if ADDED_FIELDS.get(field, 1) <= revision.number:
            numbers.setdefault(field.partition("_")[0], {})[field] = value
    return {
        twist: hashlib.sha256(json.dumps(own).encode()).hexdigest()[:12]
        for twist, own in numbers.items()
    }


def check_released_tunings():
    assert len(REVISIONS.all) >= len(RELEASED), "A released revision is gone."
    for revision in REVISIONS.all:
        own = digests_of(revision).items()
        digests = {twist: with_release(found, revision) for twist, found in own}
        pinned = RELEASED.get(revision.number, {})
        changed = [twist for twist in pinned if digests.get(twist) != pinned[twist]]
        assert not changed, (
            f"Revision {revision.number} is released. Add a Patch for {changed}. "
            "If you have only added a field, list it in ADDED_FIELDS."
        )
        new = {twist: digests[twist] for twist in digests if twist not in pinned}
        assert not new, f"Add these to RELEASED[{revision.number}]: {json.dumps(new)}"


def test_released_tunings_never_change():
    check_released_tunings()


def test_a_revision_with_no_digest_is_told_what_to_add(release):
    new = release(REVISIONS, Patch(lambda old: old, date(2027, 2, 1), begins_tables=False))
    with pytest.raises(AssertionError, match=rf'Add these to RELEASED\[{new.number}\]: {{"arrows'):
        check_released_tunings()


def runs_with(twist):
    return [run for run in RUNS if twist in run["twists"]]


@pytest.mark.parametrize("twist", TWISTS)
def test_pinned_runs_show_the_same_on_every_tick(twist):
    for run in runs_with(twist):
        assert digest(first_game(run, LEVELS), run["moves"]) == run["digest"], run


@pytest.mark.parametrize("twist", TWISTS)
def test_each_twist_does_all_that_it_can_in_the_pinned_runs(twist):
    done = set()
    for run in runs_with(twist):
        if run["twists"] == [twist] and done != set(ACTS[twist]):
            done |= acts_in(first_game(run, LEVELS), run["moves"])
    assert done == set(ACTS[twist])


@pytest.mark.parametrize("field", vars(FIRST_TUNING))
def test_each_number_is_read_and_matters_in_a_pinned_run(field):
    revision = ADDED_FIELDS.get(field, 1)
    runs = [run for run in runs_with(field.partition("_")[0]) if run.get("revision", 1) == revision]
    value = getattr(twist_tuning(revision), field)
    for other in [not value] if isinstance(value, bool) else [value - 1, value + 1]:
        assert any(
            digest(first_game(run, LEVELS, **{field: other}), run["moves"]) != run["digest"]
            for run in runs
        ), other


def test_the_lines_of_the_first_revision_spell_their_numbers():
    def lines():
        return [twist_line(name, FIRST_TUNING) for name in ("plenty", "runaways")]

    assert lines() == [
        "There are five apples at once, so plan a route.",
        "Apples run away from you, at half your speed.",
    ]
    use_language("ko", "utf-8")
    assert lines() == [
        "사과가 한 번에 다섯 개 있으니 길을 잘 짜세요.",
        "사과가 내 절반 속도로 달아납니다.",
    ]


# Every figure in the manual's table of twists.
FIGURES = {
    "plenty": "{plenty_apples:Word} apples at once",
    "runaways": "within {runaways_flee_within} cells steps away on every "
    "{runaways_ticks_a_step:nth} tick",
    "night": "You see {night_sight} cells",
    "hunter": "on every {hunter_ticks_a_step:nth} tick",
    "tide": "A row every {tide_ticks_a_row} ticks, up to {tide_part:part} of the board",
    "sparks": "After {sparks_fuse_ticks} ticks, for {sparks_fire_ticks}, "
    "and {sparks_at_once:word} at most",
}


def test_the_manual_has_every_twist_with_the_latest_numbers():
    manual = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")
    section = manual.partition("## Twists\n")[2].partition("\n## ")[0]
    rows = dict(re.findall(r"^\| `(\w+)` \|(.*)$", section, re.MULTILINE))
    assert list(rows) == list(TWISTS)
    for twist, row in rows.items():
        figures = FIGURES.get(twist, "").format(**spelled(vars(REVISIONS.latest.tuning)))
        assert figures in row, f"docs/rules.md should have: {figures}"
        assert not re.search("[0-9]", row.replace(figures, "")), "Add this figure to FIGURES."
