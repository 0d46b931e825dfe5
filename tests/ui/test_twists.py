"""Classic's menu, the Daily's screen, the end of a run, the dark, and twists in the editor."""

import re
import time
from datetime import date, datetime
from itertools import permutations

import pytest

from snake_tui.engine import Game
from snake_tui.engine.twists import TWISTS, clash
from snake_tui.engine.twists.tide import Tide
from snake_tui.formats.codes.messages import read_message, share_line
from snake_tui.levels import daily, dump_level, twist_tuning
from snake_tui.levels.twist_names import twist_lines
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.runs.modes.daily import DAILY
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.shared_run import SharedRun
from snake_tui.storage import runs, scores
from snake_tui.ui import routes
from snake_tui.ui.board.world_scene import WorldScene
from snake_tui.ui.classic.ticking import tick
from snake_tui.ui.editor.preview import preview_scene
from snake_tui.ui.look.kinds import Kind
from tests.helpers import FIXTURES, autoplayed, crashed
from tests.ui.player import playing, store, write_settings


async def test_a_twist_that_is_unticked_by_a_third_or_by_a_clash_says_why():
    async with playing() as player:
        await player.choose("Classic")
        for title in ("Ice", "Plenty", "Tide"):
            await player.click(title)
        player.sees("[ ] Ice", "Ice is off: you can have two twists")
        await player.click("Portals")
        player.sees("[ ] Plenty", "Plenty is off: portals need exactly two")
        await player.press("down")
        assert "is off" not in player.text
        await player.press("p")
        assert player.screen.attempt.setup.levels[0].twists == ("portals", "tide")


async def test_a_ticked_twist_stays_under_the_pointer_in_a_list_that_scrolls():
    async with playing(size=(60, 16)) as player:
        await player.go(routes.CLASSIC())
        await player.press("end")
        place = player.find("[ ] Mirror")
        await player.click("[ ] Mirror")
        assert player.find("[✓] Mirror") == place


def test_every_clash_has_a_reason_of_its_own():
    pairs = [pair for pair in permutations(TWISTS, 2) if clash(*pair)]
    reasons = [reason for old, new in pairs for reason in tick(new, (old,)).reasons]
    assert len(reasons) == len(pairs) > 0
    assert [reason for reason in reasons if "do not go together" in reason] == []


async def test_left_and_right_change_a_setting_and_are_offered_only_there():
    async with playing() as player:
        await player.choose("Classic")
        assert "Change" not in player.lines[-1]
        await player.press("down", "down", "right")
        player.sees("12x10 walled", "Change")
        await player.press("left", "left", "down", "right")
        player.sees("30x20 wrapping", "yes")


async def test_surprise_me_starts_a_twisted_run():
    async with playing() as player:
        await player.choose("Classic")
        await player.click("Surprise me")
        assert player.screen.world.level.twists


async def test_the_rules_of_two_twists_are_read_before_the_first_move_and_then_make_room():
    async with playing(CLASSIC.setup(twists=("ice", "hunter"))) as player:
        shown = " ".join(player.screen.arena.scoreboard.text.split())
        assert all(line in shown for line in twist_lines(player.screen.attempt.run.game))
        await player.press("up")
        player.sees("25 apples")


async def test_splits_and_a_twists_best_are_kept_and_shown():
    setup = CLASSIC.setup(twists=("plenty",))
    store(best := crashed(autoplayed(setup, 230)))
    assert list(best.run.splits) == [25]
    async with playing() as player:
        await player.choose("Classic")
        assert re.search(rf"Plenty +{best.run.score} ", player.text)
        await player.click("Plenty")
        player.sees("[✓] Plenty", "Your best")
        await player.press("p")
        await player.steer(200)
        player.sees("+0.00")


async def test_a_day_that_was_played_before_the_upgrade_has_its_result_and_its_table():
    days = date(2027, 1, 1), date(2026, 12, 31)
    store(*(autoplayed(DAILY.setup(day, 3), 999) for day in days))
    async with playing() as player:
        await player.choose("Daily")
        player.sees("Old Daily 2027-01-01: Best ")
        await player.press("t")
        player.sees("│ Daily 2027-01-01", "No scores")
        await player.press("escape", "left", "t")
        player.sees("Old Daily 2026-12-31", "Ann")


async def test_a_name_that_is_too_long_for_the_scoreboards_edge_is_whole_inside_it():
    async with playing(DAILY.setup(date(2026, 12, 28))) as player:
        await player.press("space")
        player.sees("─ Unranked ─", "Portals over the border")


async def test_the_daily_notices_midnight(monkeypatch):
    async with playing() as player:
        await player.choose("Daily")

        class Later(datetime):
            @classmethod
            def now(cls):
                return cls(2027, 1, 2, 0, 0, 0)

        monkeypatch.setattr(daily, "datetime", Later)
        await player.tick()
        player.sees(DAILY.setup(date(2027, 1, 2)).stage_info().shared_name, "Next in 24 h 0 min")
        await player.press("enter", "space")
        assert player.screen.attempt.options.kind == "ranked"


async def test_a_click_chooses_a_day_or_a_month_and_a_second_plays():
    async with playing() as player:
        await player.choose("Daily")
        await player.click("◄")
        await player.click("17")
        player.sees("2026-12", "A past day is not ranked.")
        await player.click("17")
        assert player.app.screen_stack[-2].attempt.setup.day == date(2026, 12, 17)


async def test_a_death_in_the_daily_shows_how_far_it_came_and_the_streak():
    write_settings('glyphs = "ascii"')
    async with playing(DAILY.setup(date(2027, 1, 1))) as player:
        world = player.app.screen_stack[1].world
        await player.steer(40)
        await player.tick(80)
        have, need = world.contestants[0].growth, world.level.mission.growth
        assert re.search(rf"Apples +=+\.+ +{have}/{need}", player.text)
        assert re.search(r"Streak +1 day", player.text) and "Gates" not in player.text


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be changed")
async def test_dailies_that_turned_in_utc_count_for_the_players_own_days(monkeypatch):
    monkeypatch.setenv("TZ", "PST8")
    time.tzset()
    for moment in ("2026-12-28T20:00", "2026-12-29T23:00", "2026-12-31T01:00"):
        monkeypatch.setattr(runs, "now", lambda moment=moment: f"{moment}+00:00")
        day = date.fromisoformat(moment[:10])
        old = DAILY.setup(day, generator=2)
        store(Attempt(old, PlayOptions(), moves=".."))
    async with playing() as player:
        assert player.app.context.store.read(scores.daily_streak, date(2026, 12, 30)) == 3


def test_a_dailys_line_leads_with_its_name_and_a_strip_and_ends_with_the_code():
    setup = DAILY.setup(date(2027, 1, 4))
    shared = SharedRun.of(crashed(autoplayed(setup, 120)).record, "Ann", PlayOptions())
    line = share_line(shared)
    strip = line.removeprefix(setup.stage_info().shared_name).split()[0]
    assert len(strip) == 8 and strip[0] in "🟩🟨🟧" and strip.rstrip("⬜").endswith("💥")
    assert line.split()[-1].startswith("SNK") and read_message(line).runs == [shared]


def test_the_editors_tide_is_that_of_every_other_preview():
    level = CLASSIC.setup(twists=("tide",)).levels[0]
    scenes = preview_scene(level), WorldScene(Game(level).world)
    editors, usual = ([scene.tile((2, y)) for y in range(level.height)] for scene in scenes)
    assert editors == usual
    assert Kind.WATER in {tile.kind for tile in editors}


async def test_previews_have_the_revision_of_the_twists_that_is_played(tmp_path):
    level = CLASSIC.setup(twists=("tide",)).levels[0]
    assert preview_scene(level).world.piece(Tide).tuning == twist_tuning()
    (pack := tmp_path / "sea").mkdir()
    (pack / "01-shore.toml").write_text(dump_level(level), encoding="utf-8")
    async with playing() as player:
        await player.go(routes.PACK(pack))
        assert player.screen.query_one("Board").scene.world.piece(Tide).tuning == twist_tuning()


async def test_the_editor_shows_and_changes_a_levels_twists(tmp_path):
    path = tmp_path / "level.toml"
    path.write_text((FIXTURES / "level-4.toml").read_text())
    async with playing() as player:
        await player.go(routes.EDITOR(path))
        await player.press("f")
        assert player.screen.fields["second_twist"].value == "hunter"
        player.screen.fields["twists"].value = "tide"
        await player.press("ctrl+s", "s")
    assert 'twists = ["hunter", "tide"]' in path.read_text()
