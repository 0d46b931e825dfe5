"""Racing friends, their tables, and the Daily's calendar."""

import json
import shutil
from datetime import date

from snake_tui.formats.codes.messages import read_message, share_line
from snake_tui.levels import packs
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.custom import CUSTOM
from snake_tui.runs.modes.daily import DAILY
from snake_tui.runs.modes.original import ORIGINAL
from snake_tui.runs.options import PlayOptions, Speed
from snake_tui.runs.record import Record
from snake_tui.runs.shared_run import SharedRun
from snake_tui.storage import entries, progress, runs, scores, tables
from snake_tui.ui import routes
from tests.helpers import FIXTURES, autoplayed, make_level
from tests.ui.player import playing, store
from tests.ui.sample_data import friends_lines

FIELD = CUSTOM.setup(
    make_level(
        "............ ............ oo@..*..*... ............", tables="[mission]\ngrowth = 2"
    )
)


def line(name, moves, **options):
    return share_line(SharedRun.of(Record(FIELD, moves), name, PlayOptions(**options)))


async def test_a_pasted_line_is_raced_with_gaps_an_order_of_finish_and_a_reply():
    async with playing() as player:
        await player.paste(
            f"{line('[b]Ann', 'R.....', speed=Speed.FAST)}\n{line('Bo', 'URRDRUURRD.')}"
        )
        await player.press("up")
        for key in ("right", "down", "right", "right"):
            await player.press(key)
            await player.tick()
        player.sees("[b]Ann leads by 0.30 s", "+0.30 s", "Race, fast")
        await player.tick(4)
        player.sees("Race over", "0.90 s", "1.20 s", "10 pts")
        assert player.find("0.90 s")[1] + 1 == player.find("You ")[1]
        await player.press("c", "escape")
        assert read_message(player.app.clipboard).runs[0].result.time_ms == 1200
        player.sees(player.app.clipboard.split()[-1][:60])
        await player.press("escape", "r", "right")
        await player.tick(6)
        assert [ghost.name for ghost in player.app.screen_stack[1].attempt.race.ghosts] == [
            "[b]Ann",
            "Bo",
        ]


async def test_five_ghosts_have_their_own_colours_and_names_and_a_sixth_is_only_kept():
    async with playing() as player:
        await player.paste(
            " ".join(line(f"Pal{n}", "U" + "." * n) for n in (0, 1))
            + " "
            + " ".join(line(f"Pal{n}", "D" + "R" * n) for n in (2, 3, 4, 5)),
        )
        await player.press("right")
        player.sees("1 more run is kept", "Pal4")
        lines = player.screen.arena.scoreboard.lines
        swatches = [row[1][1].color for row in lines if "Pal" in "".join(text for text, _ in row)]
        assert len(set(swatches)) == 5
        assert player.screen.arena.board.scene.tile((2, 1)).snake


async def test_a_locked_stage_is_raced_unlocks_nothing_and_settles_the_title():
    async with playing() as player:
        await player.paste(friends_lines()[0])
        await player.press("escape")
        player.sees("Beat Ann", "Orchard 3: ")
        await player.click("Beat Ann")
        await player.steer()
        await player.press("m")
        assert "Beat Ann" not in player.text
        assert player.app.context.store.read(progress.total_stars) == 0
        assert [(run.name, run.standing) for run in player.stored] == [("Player", "unranked")]


async def test_friends_runs_are_kept_once_count_for_nothing_and_can_be_watched_and_deleted():
    async with playing() as player:
        for _ in range(2):
            await player.paste("\n".join(friends_lines()))
            await player.press("escape")
        assert player.stored == [] and player.app.context.store.read(scores.bests) == {}
        await player.choose("Records")
        await player.click("Best")
        rows = player.text.partition("Best runs")[2]
        assert [rows.count(name) for name in ("Ann", "Bo ", "김뱀")] == [1, 1, 1]
        await player.press("down", "down", "enter")
        player.sees("Replay: 김뱀")
        await player.press("escape", "down", "down", "delete", "y")
        assert "김뱀" not in player.text
        await player.press("g")
        player.sees("You race")


async def test_ones_own_code_is_no_friend_and_ones_best_is_in_the_table():
    async with playing(CAMPAIGN.setup(1, packs.built_in("orchard"))) as player:
        await player.steer()
        await player.press("c")
        player.sees("What should friends call you?", "Esc Skip")
        await player.press("D", "i", "enter")
        player.sees("Di cleared Orchard 1 in 23.75 s ★★★")
        await player.press("escape", "m")
        await player.paste(player.app.clipboard)
        await player.press("escape")
        assert player.app.context.store.read(entries.select, "WHERE owner != 'own'") == []
        await player.choose("Campaign")
        await player.press("home", "t")
        player.sees("Orchard 1", "Player", "23.75 s")


async def test_the_name_given_at_a_first_share_outlasts_the_game_over_dialog():
    async with playing(ORIGINAL.setup()) as player:
        await player.press("up")
        await player.tick(50)
        await player.press("c", "D", "i")
        await player.click("Done")
        player.app.context.leaving.publish(None)  # As when the terminal is closed here.
        await player.settle()
        [run] = player.app.context.store.read(runs.select, "")
        assert run.name == "Di"
        player.app.context.store.rename(run.uid, "Bo")  # As in Best runs.
        await player.press("escape", "r")
        assert player.app.context.settings.name == "Di"
        assert player.app.context.store.read(runs.by_uid, run.uid).name == "Bo"


async def test_talk_with_no_code_is_explained():
    async with playing() as player:
        await player.paste("[/] hello")
        player.sees("no run, level or pack", "Campaign")


async def test_a_run_that_is_too_long_for_a_chat_is_offered_as_a_file(home, cli):
    ring = CUSTOM.setup(make_level("oo@.... ....... ....... .......", "wrap = true"))
    async with playing() as player:
        await player.go(routes.SHARE(Record(ring, "DR.UR" * 2000), "Ann", PlayOptions(), None))
        player.sees("Too long for a chat", "Saved as")
    [path] = (home / "copied").iterdir()
    assert json.loads(cli("race", path, "--verify")[1])["ticks"] == 10_000


async def test_the_calendar_has_stars_and_plays_a_past_day_unranked():
    store(autoplayed(DAILY.setup(date(2026, 12, 31)), 999))
    async with playing() as player:
        await player.choose("Daily")
        await player.press("right")
        player.sees("Next in 12 h 0 min", "day in a row")
        await player.press("left")
        player.sees("2026-12", "★★★", "not ranked", "Best ")
        await player.press("enter", "space")
        attempt = player.screen.attempt
        assert (attempt.setup.day, attempt.options.kind) == (date(2026, 12, 31), "unranked")


async def test_an_old_daily_keeps_its_table_and_streak_apart_from_the_new_stage():
    today = DAILY.setup(date(2027, 1, 1))
    old = DAILY.setup(today.day, generator=1)
    store(autoplayed(old, 999), autoplayed(DAILY.setup(date(2026, 12, 31)), 20))
    async with playing() as player:
        read = player.app.context.store.read
        assert read(tables.titles) == {("daily", "2027-01-01", "normal", 0): "Old Daily 2027-01-01"}
        assert read(runs.load, player.stored[1])[0].setup == old
        assert read(scores.daily_streak, today.day) == 2
        player.sees(" new ")
        await player.press("enter")  # Yesterday's, continued after midnight.
        assert player.app.screen_stack[1].attempt.setup == DAILY.setup(date(2026, 12, 31))


async def test_a_version_3_database_opens_whole(home):
    home.mkdir()
    shutil.copy(FIXTURES / "database-3.db", home / "snake.db")
    async with playing() as player:
        player.sees("Continue", "Beat ")
        await player.press("enter")
        assert [ghost.name for ghost in player.app.screen_stack[1].attempt.race.ghosts] == [
            "Ann",
            "Bo",
            "김뱀",
        ]


async def test_a_daily_raced_at_a_friends_speed_shows_on_the_title_and_in_its_table():
    daily = autoplayed(DAILY.setup(date(2027, 1, 1)), 40)
    slow = share_line(SharedRun.of(daily.record, "Ann", PlayOptions(speed=Speed.SLOW)))
    async with playing() as player:
        await player.paste(slow)
        await player.press("enter")
        await player.steer()
        player.sees("best at slow!")
        await player.press("m")
        assert " new " not in player.text and ", slow" in player.text
        await player.choose("Daily")
        await player.press("t")
        player.sees("Daily 2027-01-01, slow", "Player (you)", "Ann")


async def test_a_daily_that_was_left_long_ago_is_no_longer_ranked():
    store(autoplayed(DAILY.setup(date(2026, 11, 22)), 20))
    async with playing() as player:
        await player.press("enter", "g")
        player.sees("unranked")
        assert player.app.context.store.read(tables.titles) == {}
