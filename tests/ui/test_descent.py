"""Descent on screen: crashes, unlocks, the weekly run, and going on later."""

import re
import shutil
from dataclasses import replace
from datetime import date

import pytest

from snake_tui.descent.editions import latest, new_plan
from snake_tui.descent.first.contents import FIRST
from snake_tui.descent.second.contents import SECOND
from snake_tui.descent.second.patches import REVISIONS
from snake_tui.descent.unlocks import Unlocks
from snake_tui.formats.codes.messages import share_line
from snake_tui.levels.daily import today
from snake_tui.revisions import Patch
from snake_tui.runs.modes.descent import DESCENT, WEEKLY
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.shared_run import SharedRun
from snake_tui.storage import descents, statistics
from snake_tui.ui import routes
from snake_tui.ui.descent.screen import CRASH_HOLD_S
from tests.descent.first import staging as first
from tests.descent.second.staging import staged
from tests.helpers import DESCENT_SEED, FIXTURES, crashed, descended, first_descent, slow_cases
from tests.ui.descent_steps import continued, put_in
from tests.ui.player import playing, store, write_settings
from tests.ui.tours import show_descent


async def test_the_first_run_starts_at_once_with_the_first_cards_and_later_the_page_opens():
    async with playing() as player:
        await player.choose("Descent")
        assert player.screen.room.plan == replace(new_plan(), pool=Unlocks().cards)
        assert "Hint" not in player.text
        await player.press("down", "p", "m")
        await player.click("Descent  ")
        player.sees("Depth 1", "win at 1", f"{len(Unlocks().cards)}/{len(latest().cards)}")


async def test_a_crash_holds_the_game_shows_the_way_out_and_takes_the_late_key():
    async with playing(DESCENT.setup(seed=5)) as player:
        screen = player.screen
        await player.press("left")
        await player.tick(11)
        player.sees("Crash! You lose 5", "↓")
        assert screen.ticker.interval_s == CRASH_HOLD_S
        await player.press("down")
        await player.tick()
        assert (screen.room.snake.head, screen.room.length) == ((1, 2), 15)
        assert screen.ticker.interval_s == screen.attempt.interval_s


async def test_only_a_player_who_has_beaten_no_boss_gets_lessons():
    store(crashed(descended(lambda room: room.stage == 5)))
    async with playing(DESCENT.setup()) as player:
        player.sees("Steer to start")
        assert "health" not in player.text


async def test_in_the_first_edition_about_face_gets_the_backward_key():
    async with playing(DESCENT.setup(seed=5)) as player:
        screen = player.screen
        screen.attempt.run.game = room = first.staged(
            FIRST.card_named("about-face"), FIRST.card_named("second-wind")
        )
        screen.arena.show(screen.attempt.run)
        screen.drop_turns()
        await player.press("right", "left")
        await player.tick()
        assert room.snake.heading == "left" and room.length == 17


async def test_a_win_opens_the_next_depth_and_cards_and_r_starts_a_run_with_them():
    async with playing() as player:
        await show_descent(player, lambda room: False)
        await player.tick(20)
        player.sees("Unlocked: Depth 2", "Hard Head", "Twinhead")
        await player.press("r")
        plan, placing = player.screen.room.plan, player.screen.attempt.placing
        assert SECOND.card_named("spare-skin") in plan.pool and len(plan.pool) < len(SECOND.cards)
        assert player.screen.room.stage == 1 and placing.counts
        await player.go(routes.PLAY(DESCENT.setup(2), PlayOptions()))
        assert player.screen.attempt.placing.counts


async def test_a_locked_depth_is_practice_and_practice_unlocks_nothing():
    store(descended(options=PlayOptions().as_practice()))
    async with playing(DESCENT.setup(2)) as player:
        player.sees("Depth 2 is still locked")
        assert player.screen.arena.scoreboard.border_subtitle == "Practice"
        assert player.app.context.store.read(descents.unlocks) == Unlocks()


async def test_ending_the_run_from_the_pause_dialog_shows_its_summary():
    store(descended(lambda room: room.stage == 2 and room.tick == 9))
    async with playing() as player:
        await continued(player)
        await player.press("g")
        player.sees("You gave up.", f"Seed {DESCENT_SEED}", "Another run")
        assert [run.ending for run in player.stored] == ["quit"]


async def test_only_this_weeks_run_is_ranked_and_a_friends_line_races_it():
    this_week, last = WEEKLY.of(date(2026, 12, 28)), WEEKLY.of(date(2026, 12, 27))
    assert this_week == WEEKLY.of(date(2027, 1, 3)) != last
    run = crashed(descended(lambda room: room.stage == 2, this_week))
    line = share_line(SharedRun.of(run.record, "Bo", PlayOptions()))
    assert (
        "Weekly 2026-W53 " in line and "💥" + "⬜" * 10 + f" {run.run.game.breed.title}, " in line
    )
    async with playing(last) as player:
        assert not player.screen.attempt.placing.counts
        await player.go(routes.RACE(line))
        await player.press("down")
        player.sees("Race", "Bo", "You")
        assert player.screen.attempt.setup == this_week and player.screen.attempt.placing.counts
        assert player.screen.room.plan.pool == SECOND.cards


async def test_records_have_its_table_its_deaths_and_its_replay():
    store(lost := crashed(descended(lambda room: room.stage == 4 and room.tick > 30)))
    async with playing() as player:
        db = player.app.context.store
        assert sum(db.read(statistics.summary, "descent", 5).deaths.values()) == 1
        assert db.read(statistics.deadly_stages, "descent") == []
        await player.choose("Records")
        await player.click("Best")
        player.sees("Descent, depth 1", f"{lost.run.score:,}")
        await player.press("enter", "end")
        player.sees("Replay: Ann", lost.run.game.words.title, "A crash costs")


@pytest.mark.parametrize(
    "settings",
    [
        'glyphs = "ascii"',
        *slow_cases('glyphs = "course"', 'theme = "ansi-dark"', 'cell_size = "4x2"'),
    ],
)
async def test_a_whole_run_can_be_watched_in_every_look(settings):
    write_settings(settings)
    async with playing(size=(140, 46)) as player:
        setup = DESCENT.planned(new_plan(), DESCENT_SEED)
        await player.go(routes.DESCENT_PILOT(setup, "best", "best"))
        await player.press(*"++++")
        await player.tick(9000)
        player.sees("The autopilot won", "Shade")
        assert player.stored == []


async def test_a_version_4_database_opens_whole(home):
    home.mkdir()
    shutil.copy(FIXTURES / "database-4.db", home / "snake.db")
    async with playing() as player:
        assert player.app.context.store.read(descents.unlocks).deepest == 2
        assert (await continued(player)).room.plan.week == "2026-W53"
        player.sees("Take a card")


async def test_a_crash_is_stored_at_once():
    async with playing(WEEKLY.of(today())) as player:
        await player.press("down")
        await player.tick()
        autosaves = player.stored[0].ticks
        while not player.screen.world.contestants[0].is_held:
            player.screen.tick()  # The clock stands still, so no save falls due.
        assert player.stored[0].ticks == player.screen.attempt.run.ticks > autosaves


@pytest.mark.parametrize(("keys", "moves"), [(("space", "up"), "RAU"), (("up", "space"), "RUA")])
async def test_the_action_and_a_turn_happen_in_the_order_of_their_keys(keys, moves):
    async with playing(DESCENT.setup(seed=5)) as player:
        put_in(player.screen, staged())
        await player.press("right", *keys)
        await player.tick(2)
        await player.press("space")  # It is not ready again.
        await player.tick(2)
        assert player.screen.attempt.record.moves[1:] == moves[1:] + ".."


@pytest.mark.parametrize("key", ["space", "x"])
async def test_the_action_is_in_the_footer_by_its_name_and_the_mouse_steers_and_acts(key):
    write_settings(f'[keys]\naction = ["{key}"]')
    async with playing(DESCENT.setup(seed=5)) as player:
        put_in(player.screen, staged())
        await player.press("right")
        await player.click(f"{key.title()} Spray")
        await player.tick()
        await player.pilot.click("Board", offset=(20, 2))
        await player.tick()
        assert player.screen.attempt.record.moves[1:] == "AU"


async def test_a_snake_with_no_action_has_none_in_the_footer_but_the_key_sets_it_off():
    async with playing(DESCENT.setup(seed=5)) as player:
        put_in(player.screen, first.staged())
        await player.press("space")
        assert player.screen.attempt.run.ticks == 1
        assert "Pause" in player.lines[-1] and "Space" not in player.text


async def test_the_scoreboard_is_level_with_the_board_and_has_a_long_title_whole(release):
    setup = DESCENT.endless(DESCENT.setup())
    release(REVISIONS, Patch(lambda old: old, date.max, begins_tables=True))
    async with playing(setup) as player:
        board, scoreboard = player.screen.arena.board, player.screen.arena.scoreboard
        assert scoreboard.region.line_span == board.frame.translate(board.region.offset).line_span
        assert player.screen.room.words.title in player.lines[scoreboard.region.y]
        assert "Descent, depth 1, endless, version 2.2" in " ".join(scoreboard.text.split())


async def test_the_end_of_a_boss_is_shown_again_slowly_and_changes_nothing():
    async with playing() as player:
        await show_descent(player, lambda room: room.stage == 4 and room.goal.is_met)
        screen, moves = player.screen, player.screen.attempt.record.moves
        await player.tick(2)
        player.sees("Once more, slowly")
        assert screen.arena.board.world_scene.world.tick < screen.room.tick
        await player.tick(20)
        player.sees("is beaten!", "Steer to start")
        assert screen.arena.board.world_scene.world is screen.world
        assert screen.attempt.record.moves == moves


async def test_a_win_is_kept_and_goes_on_as_an_endless_run():
    async with playing() as player:
        await show_descent(player, lambda room: False)
        await player.press("enter")  # It cuts the replay of the kill short.
        await player.press("e", "space")
        player.sees("endless", "Rare card")
        await player.press("p", "g")
        assert sorted(run.ending for run in player.stored) == ["quit", "won"]


async def test_the_seed_on_the_end_screen_gives_the_very_same_run_from_the_menu():
    async with playing(DESCENT.setup()) as player:
        setup = player.screen.attempt.setup
        await player.press("down", "p", "g")
        seed = re.search(r"Seed (\S+)", player.text)[1]
        await player.press("m")
        await player.click("Descent  ")
        await player.click("Play a seed")
        await player.press("x", "enter")
        player.sees("is not a seed")
        await player.press("backspace", *seed, "enter")
        assert player.screen.attempt.setup == setup and not player.screen.attempt.placing.counts


async def test_the_menu_chooses_a_snake_and_a_locked_one_is_practice():
    store(crashed(descended(lambda room: room.stage == 5)))
    async with playing() as player:
        await player.click("Descent  ")
        await player.press("left")
        player.sees("Twinhead (locked)", "Locked: Win a run")
        await player.click("Depth 1")
        player.sees("Twinhead is still locked")
        assert player.screen.attempt.placing.is_practice
        await player.press("p", "m", "right", "right")
        player.sees("◂ Racer ▸", "Quick Wits")
        await player.click("Depth 1")
        await player.press("down")
        player.sees("Space Dash")
        assert player.screen.attempt.placing.counts


async def test_a_run_of_the_first_edition_goes_on_to_its_end_and_into_its_own_table():
    store(attempt := first_descent(lambda room: room.stage == 8 and room.is_choosing))
    async with playing() as player:
        screen = await continued(player)
        assert "Reroll" not in player.text
        await player.press("n", "down", "p", "g")
        player.sees("You gave up.", *(card.title for card in list(attempt.run.game.cards)[:3]))
        assert screen.room.edition is FIRST and "Seed" not in player.text
        await player.press("t")
        player.sees("Descent, depth")


async def test_the_screens_show_a_runs_own_revision(release):
    store(crashed(descended(lambda room: room.tick == 5)))
    patch = Patch(lambda old: old.retuned("pips", targets=5), date.max, begins_tables=False)
    mark = release(REVISIONS, patch).mark
    async with playing(size=(120, 35)) as player:
        await player.click("Descent  ")
        for seed, words in (("7-120", "the two nearest"), (f"7-120-{mark}", "the five nearest")):
            await player.click("│ Play a seed")
            await player.press(*seed, "enter")
            player.sees(words)
            await player.press("down", "p", "g")
            assert re.search(r"Seed (\S+)", player.text)[1] == seed
            await player.press("m")


@pytest.mark.parametrize("lines_up", [1, 2, 3])
async def test_t_on_a_line_with_no_table_opens_the_deepest_that_has_a_score(lines_up):
    store(crashed(descended(lambda room: room.stage == 2)))
    async with playing() as player:
        await player.choose("Descent")
        await player.press(*["up"] * lines_up, "t")
        player.sees("Descent, depth 1", "Ann")


async def test_help_and_the_scoreboard_agree_that_a_shield_pays_for_a_crash():
    async with playing(DESCENT.setup(seed=5)) as player:
        put_in(player.screen, staged("lasso", "thorns", "spines"))
        await player.press("right")
        assert re.search("A crash costs +0", player.text)
        await player.press("p", "question_mark")
        player.sees("It would now cost 0")
