"""What the manual, Help and the menu say of the Pit is true to its latest tuning."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from snake_tui.number_words import Spelled
from snake_tui.pit import wording
from snake_tui.pit.crowd import SEATS, Temper
from snake_tui.pit.tuning import REVISIONS
from snake_tui.runs.pit_figures import FEATS
from snake_tui.server.hosted_pit import DROPPED_TICKS
from snake_tui.ui.home.entries import PlayerProgress, first_page

MANUAL = Path(__file__).parents[2] / "docs" / "pit.md"


def seconds(ticks, tuning):
    return f"{ticks * tuning.tick_ms / 1000:g} seconds"


def figures_in_the_manual(tuning):
    """Each passage of the manual that has a figure of the rules."""
    yield f"One big field, {tuning.usual_snakes - 1} rivals"
    yield f"A tick takes {tuning.tick_ms} ms"
    yield f"every {Spelled(tuning.segments_per_golden_apple):nth} is golden"
    yield f"starts to vanish after {seconds(tuning.trail_ticks, tuning)}"
    yield f"within {tuning.circling_distance} moves of one place"
    yield f"for {seconds(tuning.circling_ticks, tuning)}, and the hunters come"
    yield f"a segment every {seconds(tuning.circler_shrinks_every, tuning)}"
    yield f"buys you {seconds(tuning.circling_credit, tuning)} more"
    yield f"| Catch {FEATS['pit-catches'].need} snakes |"
    yield f"| Stay alive for {FEATS['pit-time'].need} minutes |"
    yield f"| Wear the crown for {FEATS['pit-crown'].need} seconds |"
    yield f"you wait {tuning.late_turn_ticks} tick"
    yield f"twice the speed for {tuning.dash_ticks} ticks. It costs {tuning.dash_cost} segments"
    yield f"and leaves {tuning.dash_cost - tuning.dash_waste} behind you"
    yield f"a length of {tuning.least_length_to_dash}, and can dash every {tuning.dash_every} ticks"
    yield f"You come in at length {tuning.start_length},"
    yield f"For {seconds(tuning.safe_ticks, tuning)} you swerve"
    yield f"You are safe for {tuning.safe_ticks_after_jump} ticks after it"
    yield f"is marked for {seconds(tuning.closing_warning_ticks, tuning)}"
    yield f"| An apple | +{tuning.apple_growth} | {tuning.apple_points} |"
    yield f"| A golden apple | +{tuning.golden_growth} | {tuning.golden_points} |"
    yield f"| Poison | -{tuning.poison_cost}, but never below {tuning.least_length} |"
    yield f"| {tuning.points_per_segment} for each of its segments |"
    yield f"once it leads by {tuning.crown_lead}."
    yield f"scores ×{tuning.crown_score_factor}, is worth ×{tuning.crown_worth_factor},"
    yield f"People stop growing at {tuning.longest_person}."
    yield f"Every {seconds(tuning.happening_every, tuning)} something happens"
    yield f"{seconds(tuning.apples_fall_after, tuning)} after it appears"
    yield f"the crown is worth ×{tuning.bounty_worth_factor}."
    for temper in Temper:
        least, most = tuning.start_lengths_of(temper)
        yield f"| {temper.name.title()} | {least} to {most} | {tuning.longest_of(temper)} |"
    yield f"A rival sees {tuning.sight} cells"
    yield f"down to {tuning.least_rivals}. It holds {SEATS} snakes"
    yield f"steers for you for {seconds(DROPPED_TICKS, tuning)}"


def test_the_manual_has_the_tunings_figures_and_no_others():
    text = " ".join(MANUAL.read_text(encoding="utf-8").partition("## Revisions")[0].split())
    for passage in figures_in_the_manual(REVISIONS.latest.tuning):
        assert passage in text, f"docs/pit.md should have: {passage}"
        text = text.replace(passage, "")
    assert re.findall(r"\d[\d×]*", text) == ["80×24"]


@pytest.mark.parametrize(
    ("page", "words"),
    [("../README.md", "{} rivals"), ("../README.ko.md", "{}마리"), ("playing.md", "{} rivals")],
)
def test_the_other_pages_count_the_rivals(page, words):
    rivals = REVISIONS.latest.tuning.usual_snakes - 1
    assert words.format(rivals) in (MANUAL.parent / page).read_text(encoding="utf-8")


def test_the_menu_and_the_commands_help_agree_with_the_tuning(cli, capsys):
    tuning = REVISIONS.latest.tuning
    menu = first_page(PlayerProgress(None, {}), is_linked=False)
    assert f"Outgrow {tuning.usual_snakes - 1} rivals" in [line.about for line in menu if line]
    with pytest.raises(SystemExit):
        cli("autoplay", "--help")
    assert f"(default {tuning.usual_snakes})" in " ".join(capsys.readouterr().out.split())


def test_help_spells_out_any_tunings_numbers():
    tuning = replace(
        REVISIONS.first.tuning, dash_cost=1, crown_score_factor=3, crown_worth_factor=4
    )
    text = wording.rules_text(tuning)
    assert "costs one segment. " in text and "triple, and is worth four times as much." in text
    assert wording.apple_text(1, 10) == "One cell longer, and 10 points."
    assert wording.apple_text(2, 30) == "Two cells longer, and 30 points."
