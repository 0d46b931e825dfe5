"""Classic's twists and splits, the Daily's clock, and twists in the editor."""

import time
from datetime import date, datetime

import pytest

from snake_tui.formats.codes.messages import read_message, share_line
from snake_tui.levels import daily
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.runs.modes.daily import DAILY
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.shared_run import SharedRun
from snake_tui.storage import runs, scores
from snake_tui.ui import routes
from tests.helpers import FIXTURES, autoplayed, crashed
from tests.ui.player import playing, store


async def test_a_third_twist_replaces_the_first_and_a_clash_gives_way():
    async with playing() as player:
        await player.choose("Classic")
        for title in ("Ice", "Plenty", "Tide", "Portals"):
            await player.click(title)
        await player.press("p")
        assert player.screen.attempt.setup.levels[0].twists == ("portals", "tide")


async def test_surprise_me_starts_a_twisted_run():
    async with playing() as player:
        await player.choose("Classic")
        await player.click("Surprise me")
        assert player.screen.world.level.twists


async def test_splits_are_kept_compared_and_marked_in_the_grid():
    setup = CLASSIC.setup(twists=("plenty",))
    store(best := crashed(autoplayed(setup, 230)))
    assert list(best.run.splits) == [25]
    async with playing() as player:
        await player.choose("Classic")
        await player.click("Plenty")
        player.sees("✓ Plenty     ○", "25: ")
        await player.press("p")
        await player.steer(200)
        player.sees("+0.00")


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
