import asyncio
import threading

import pytest
from textual import events

from snake_tui.engine.party import ClosingWalls
from snake_tui.levels import arenas
from snake_tui.matches.lineup import RULES, Lineup, parse_seats
from snake_tui.matches.match import MatchOptions
from snake_tui.storage import matches
from snake_tui.ui import routes
from snake_tui.ui.kit.widgets.facts import large
from snake_tui.ui.kit.widgets.lines import PLAIN
from snake_tui.ui.pages.key_dialog import KeyDialog
from tests.helpers import FIXTURES
from tests.ui.player import CLOCK, playing, write_settings


async def start(player, *seats, size=(15, 15)):
    await player.go(
        routes.MATCH(
            Lineup(RULES["party"], arenas.empty_arena(size), parse_seats(seats), 0), MatchOptions()
        )
    )
    return player.screen


def shows_large(player, figure):
    rows = [row.strip() for row in player.screen.arena.scoreboard.text.strip("\n").splitlines()]
    drawn = large(figure, PLAIN, [], 24, is_ascii=False)
    return all(map(str.startswith, rows, (line[0][0].strip() for line in drawn)))


def turn_shown(player, turn):
    return "Turn" in player.text and shows_large(player, str(turn))


async def test_one_click_starts_a_match_and_the_lobby_remembers_its_line_up():
    async with playing() as player:
        await player.choose("Versus")
        await player.press(
            "down", "down", "down", "right", "right", "down", "right", "down", *"Bo", "ctrl+s"
        )
        player.sees("Round 1 starts in 3", "Player ↑←↓→", "Bo WASD", "Mamba")
    async with playing() as player:
        await player.choose("Versus")
        await player.click("Start the match")
        assert [seat.name for seat in player.screen.match.lineup.seats] == ["Player", "hard", "Bo"]


async def test_a_held_key_does_not_cost_another_person_a_turn():
    async with playing() as player:
        screen = await start(player, "human", "human", "human", "human")
        await player.tick(3)
        for key in ("down",) * 9 + ("a", "down", "down", "i", "6", "down"):
            CLOCK.now += 0.03
            await player.pilot.press(key)
        await player.play_turns(1)
        assert [contestant.snake.heading for contestant in screen.match.world.contestants] == [
            "down",
            "left",
            "up",
            "right",
        ]


async def test_a_match_is_won_shown_again_stored_counted_and_played_again_with_one_key():
    async with playing() as player:
        screen = await start(player, "[/]Ann=human", "normal")
        for _ in range(3):
            await player.tick(3)
            await player.play_turns(99)
            player.sees("[/]Ann hit a wall", "Viper takes the round")
            await player.tick()
            player.sees("Slow replay")
            await player.tick(6)
        player.sees("Viper wins", "1  ★★★", "Longest snake")
        record = screen.match.record
        await player.press("r")
        player.sees("Round 1 starts in 3")
        await player.press("p", "m")
        store = player.app.context.store
        assert store.read(matches.load, record.lineup.id).play().wins == [0, 3]
        await player.choose("Records")
        await player.click("Matches")
        assert store.read(matches.duels) == [("[/]Ann", "normal", 0, 1)]
        player.sees("2027-01-01", "Party", "★ Viper", "3-0")
        await player.press("enter", "d")
        player.sees("[/]Ann hit a wall")
        await player.press("escape", "delete", "y")
        assert store.read(matches.recent) == store.read(matches.duels) == []


@pytest.mark.parametrize(("second", "turns"), [("normal", True), ("Bo=human", False)])
async def test_a_click_steers_only_a_person_who_has_the_keyboard_alone(second, turns):
    async with playing() as player:
        screen = await start(player, "Ann=human", second)
        await player.tick(3)
        heading = screen.world.contestants[0].snake.heading
        await player.pilot.click("Board", offset=screen.arena.board.frame.offset)
        await player.settle()
        await player.play_turns(1)
        assert (screen.world.contestants[0].snake.heading is not heading) == turns


async def test_the_click_that_skips_a_finale_does_not_steer_in_the_next_round():
    async with playing() as player:
        screen = await start(player, "Ann=human", "normal")
        await player.tick(3)
        await player.play_turns(99)
        CLOCK.now += 1
        x, y = screen.arena.board.region.offset + screen.arena.board.frame.offset
        await player.click_through_app(x, y)
        player.sees("Round 2 starts")
        assert screen.take_turn(0) is None


async def test_the_key_that_skips_the_last_replay_does_not_skip_the_podium():
    async with playing() as player:
        await start(player, "Ann=human", "normal")
        for _ in range(3):
            await player.tick(3)
            await player.play_turns(99)
            await player.tick()
            player.sees("Slow replay")
            await player.press("enter")
        await player.pilot.press("enter")  # With no time between, as a held key repeats.
        await player.settle()
        player.sees("Viper wins", "Rematch")


async def test_an_unfinished_match_has_its_names_in_the_order_of_its_rounds():
    async with playing() as player:
        await start(player, "Ann=human", "normal")
        await player.tick(3)
        await player.play_turns(99)
        await player.tick(7)
        await player.press("p", "m")
        await player.choose("Records")
        await player.click("Matches")
        player.sees("Unfinished", "1-0", "Viper vs Ann")


async def test_the_standings_count_down_to_each_closing_of_the_walls():
    async with playing() as player:
        screen = await start(player, "human", "easy")
        assert shows_large(player, "0:30")
        world = screen.world
        for time_ms, figure in ((20_500, "0:10"), (27_100, "0:03")):
            world.tick = time_ms // world.level.tick_ms
            world.piece(ClosingWalls).update(world)
            screen.show_standings()
            assert shows_large(player, figure)


async def test_six_snakes_fit_the_lobby_and_its_keys_fit_the_least_window():
    write_settings(f"lineup = {['human', *['easy'] * 5]}")
    async with playing() as player:
        await player.go(routes.LOBBY())
        for size in ((80, 24), (50, 15)):
            await player.pilot.resize_terminal(*size)
            await player.settle()
            player.sees("Start the match", "Snake 6", "Change the keys")
            assert not player.screen.query_one("#lineup").max_scroll_y
        await player.click("Change the keys")
        player.sees("Player 1", "Player 4", "5 2")


async def test_a_resize_pauses_and_resuming_counts_down():
    async with playing() as player:
        await start(player, "human", "human")
        await player.tick(3)
        await player.pilot.resize_terminal(100, 30)
        await player.settle()
        player.sees("Paused")
        await player.press("p")
        player.sees("Round 1 starts in 3")


async def test_the_keys_of_a_match_are_rebound():
    async with playing() as player:
        await player.choose("Versus")
        await player.click("Change the keys")
        await player.press("enter", "w")
        player.sees("w cannot be both player 1 up")
        await player.press("t", "up", "escape")
    async with playing() as player:
        await start(player, "human", "human")
        player.sees("T←↓→")
        await player.press("p", "m")
        await player.go(routes.LOBBY())
        await player.click("Change the keys")
        await player.click("Reset the keys")
        await player.press("escape")
        player.sees("↑←↓→")


async def test_the_pause_key_of_a_run_pauses_a_match_and_a_stored_match_key_is_passed_over():
    write_settings((FIXTURES / "settings-1-match-pause.toml").read_text(encoding="utf-8"))
    async with playing() as player:
        assert player.app.context.settings_file.problems == []
        screen = await start(player, "human", "easy")
        await player.tick(3)
        await player.press("o")
        player.sees("T←↓→", "P Pause")
        await player.press("p")
        player.sees("P Resume", "R Retry")
        await player.press("p")
        await player.tick(3)
        await player.click("P Pause")
        assert screen.phases.phase.name == "PAUSED"


async def test_a_pause_key_that_is_a_seats_steers_and_escape_pauses():
    write_settings((FIXTURES / "settings-1-match-pause.toml").read_text(encoding="utf-8"))
    async with playing() as player:
        screen = await start(player, "human", "human")
        await player.tick(3)
        await player.press("p")
        await player.play_turns(1)
        assert screen.world.contestants[1].snake.heading == "left"
        player.sees("Esc Pause")
        await player.press("escape", "p")
        player.sees("Esc Resume")
        await player.press("escape")
        player.sees("Round 1 starts in 3")


async def test_a_key_may_be_bound_to_both_pause_and_a_seat_in_either_place():
    write_settings('[versus_keys]\npause = ["o"]\nup2 = ["z"]')
    async with playing() as player:
        for table, action, key in (("keys", "pause", "z"), ("versus_keys", "up1", "p")):
            await player.app.push_screen(KeyDialog(table, action))
            await player.press(key)
            player.sees("steers in a match, Esc pauses.")
            await player.press("escape")
    async with playing() as player:
        assert player.app.context.settings_file.problems == []
        screen = await start(player, "human", "easy")
        assert "p" in screen.controls.turn_of
        player.sees("Z Pause")
        await player.press("z")
        player.sees("Z Resume")


async def test_snakes_differ_without_colour():
    write_settings('glyphs = "ascii"')
    async with playing() as player:
        await start(player, "human", "easy")
        player.sees("oooo>>", "<2%%%%")


async def test_a_bot_in_the_lobby_needs_its_url_and_brings_the_standard_rules(serve):
    bot = serve()
    async with playing() as player:
        await player.choose("Versus")
        await player.press("down", "down", "down", "right", "right", "right", "ctrl+s")
        player.sees("Type the bot's URL", "Battlesnake: Standard")
        player.screen.query("Input")[1].value = bot.url
        await player.press("ctrl+s")
        await player.tick(3)
        await player.play_turns(1)
        assert turn_shown(player, 1)
        player.sees("127.0.0.1", " 99")
    assert [path for path, _, _ in bot.heard][:2] == ["/start", "/move"]


def against(bot):
    seats = parse_seats(["human", f"Mine={bot.url}"])
    board = arenas.official_board((11, 11), wrap=False)
    return routes.MATCH(Lineup(RULES["standard"], board, seats, 1, 9000), MatchOptions())


async def test_a_bots_error_shows_during_the_match_and_leaving_ends_its_game(serve):
    bot = serve(lambda handler, _: handler.reply(b"", 502))
    async with playing(size=(120, 35)) as player:
        await player.go(against(bot))
        await player.tick(3)
        await player.play_turns(1)
        player.sees("Mine: the reply has")
        await player.press("p", "m")
        async with asyncio.timeout(20):
            while bot.heard[-1][0] != "/end":
                await asyncio.sleep(0.01)
        assert [path for path, _, _ in bot.heard].count("/end") == 1


async def test_no_match_restarts_against_a_bot_that_has_stopped(serve):
    bot = serve()
    async with playing() as player:
        await player.go(against(bot))
        match = player.screen.match
        await player.press("p")
        bot.shutdown()
        bot.server_close()
        await player.press("r")
        player.sees("nothing is listening", "Paused")
        assert player.app.screen_stack[-2].match is match
        assert player.app.context.store.read(matches.recent) == []


async def test_esc_while_a_bot_is_greeted_opens_no_match(serve):
    bot, answer = serve(), threading.Event()
    greet = bot.RequestHandlerClass.do_GET
    bot.RequestHandlerClass.do_GET = lambda handler: answer.wait(20) and greet(handler)
    async with playing() as player:
        await player.choose("Versus")
        player.app.context.go(against(bot), None)
        player.app.post_message(events.Key("escape", None))
        while not all(worker.is_cancelled for worker in player.app.workers):
            await asyncio.sleep(0.01)
        answer.set()
        await player.settle()
        player.sees("Start the match")
    assert bot.heard == []


async def test_arrowing_past_a_bot_says_that_the_rules_change_and_puts_them_back():
    async with playing() as player:
        await player.choose("Versus")
        await player.press("down", "down", "down", "right", "right", "right")
        player.sees("Bots need", "Standard")
        await player.press("left")
        player.sees("Party")


async def test_p_between_rounds_pauses():
    async with playing() as player:
        await start(player, "human", "normal")
        await player.tick(3)
        await player.play_turns(99)
        await player.press("p")
        player.sees("Paused")
