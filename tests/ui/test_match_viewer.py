"""Stored matches and Battlesnake logs, in the viewer."""

import asyncio
import json
from dataclasses import replace

import pytest

from snake_tui.battlesnake.logs.writing import dump_log
from snake_tui.engine.party import ClosingWalls
from snake_tui.formats.recordings import load_recording
from snake_tui.levels import arenas
from snake_tui.matches.history import RecordedMatch
from snake_tui.matches.lineup import RULES, Lineup, parse_seats
from snake_tui.storage import matches
from snake_tui.ui import routes
from snake_tui.ui.board.world_scene import WorldScene
from snake_tui.workbench.batch import play_match
from tests.helpers import FIXTURES, log_of
from tests.ui.player import playing
from tests.ui.test_versus import turn_shown
from tests.workbench.games import BOARDS, REQUESTS, SHAPES, lines


async def test_the_viewer_copies_a_request_asks_again_and_takes_over(serve, home):
    answers = [b'{"move": "up", "shout": "[b]onward"}']
    bot = serve(lambda *_: answers[0])
    lineup = Lineup(
        RULES["standard"],
        arenas.official_board((11, 11), wrap=False),
        parse_seats([f"Mine={bot.url}", "normal"]),
        1,
        9000,
    )
    record = (await asyncio.to_thread(play_match, lineup, 1)).record
    fatal = [request for path, request, _ in bot.heard if path == "/move"][-1]
    async with playing() as player:
        await player.go(routes.MATCH_REPLAY(record))
        await player.press("d")
        player.sees("Mine hit a wall")
        await player.press("c")
        [saved] = (home / "replays").iterdir()
        assert json.loads(player.app.clipboard) == json.loads(saved.read_text()) == fatal
        answers[0] = b'{"move": "left"}'
        await player.press("a")
        await player.app.workers.wait_for_complete()
        player.sees("Shout: [b]onward", "Then: ↑", "Now: ←")
        await player.press("g", "0", "enter")
        assert turn_shown(player, 0)
        player.app.clear_notifications()
        await player.press("t")
        player.sees("Practice")
        assert [seat.kind for seat in player.screen.match.lineup.seats] == ["human", "normal"]
        await player.tick(3)
        await player.play_turns(2)
        await player.press("p", "m")
        assert player.app.context.store.read(matches.recent) == []


async def test_the_viewer_shows_why_a_game_was_lost_and_saves_it_as_a_test(home):
    async with playing() as player:
        await player.go(routes.RECORDING(log_of(SHAPES["own log"])))
        await player.press("x")
        assert turn_shown(player, 1)
        player.sees("Head at x 2, y 0", "It lost on turn 1.", "X Why", " 9 10")
        assert player.screen.arena.board.scene.tile((4, 11)).shape == "right"
        await player.press("m")
        await player.click("Save as a test")
        await player.press("enter", "left", "s")
        await player.press(*"UP,down", "enter")
        tests = [json.loads(path.read_text()) for path in sorted((home / "tests").iterdir())]
        assert [(test["request"], test["allowed"]) for test in tests] == [
            (REQUESTS[0], ["up", "down"]),
            (REQUESTS[1], ["right"]),
        ]
        assert "It lost" not in player.text
        player.app.clear_notifications()
        await player.press("s", *"north", "enter")
        player.sees("is not one of")
        await player.press("escape", "down", "x")
        player.sees("Bo did not lose here.")


async def test_the_viewer_offers_no_test_where_every_move_dies(home):
    async with playing() as player:
        await player.go(routes.RECORDING(log_of(SHAPES["a download"])))
        for keys in (("end", "s"), ("left", "s")):
            player.app.clear_notifications()
            await player.press(*keys)
            player.sees("Every move dies here.")
        assert "Which moves" not in player.text and not (home / "tests").exists()


async def test_the_viewer_shows_no_guess_as_a_fact_and_chooses_the_authors_snake():
    async with playing() as player:
        await player.go(routes.RECORDING(log_of(lines(seats[1] for seats in BOARDS))))
        await player.press("end", "left")
        player.sees("(a guess)", "← 12 ms", "Head at x 5, y 8")
        assert "0 ms" not in player.text


async def test_a_file_of_several_games_opens_as_a_list():
    games = [log_of(SHAPES["a download"]), log_of(json.dumps(REQUESTS[2]))]
    async with playing() as player:
        await player.go(routes.RECORDING(games))
        player.sees("Games", "Ann, Bo", "Turn 4")
        await player.press("down")
        player.sees("Turn 2")
        await player.press("enter")
        assert turn_shown(player, 2)


async def test_the_next_death_is_found_in_a_log_that_lacks_a_turn():
    rows = dump_log(load_recording(FIXTURES / "match-1-royale.json").record).splitlines()
    del rows[-3]
    async with playing() as player:
        await player.go(routes.MATCH_REPLAY(log_of("\n".join(rows))))
        history = player.screen.playback
        await player.press(*"d" * len(history.marks))
        assert history.position == history.marks[-1].tick == history.length
        assert history.moment.world.contestants[player.screen.seat].out


async def test_g_goes_to_the_turn_that_is_shown_in_a_log_that_lacks_some():
    rows = dump_log(load_recording(FIXTURES / "match-1-royale.json").record).splitlines()
    del rows[2:5]
    async with playing() as player:
        await player.go(routes.MATCH_REPLAY(log_of("\n".join(rows))))
        await player.press("space", "g", "7", "enter")
        assert turn_shown(player, 7)


async def test_a_party_match_that_is_taken_over_does_not_promise_three_rounds():
    async with playing() as player:
        await player.go(routes.MATCH_REPLAY(load_recording(FIXTURES / "match-1.json").record))
        await player.press("t")
        player.sees("Practice")
        assert "first to" not in player.text


@pytest.mark.slow
def test_no_head_is_drawn_inside_the_closing_walls():
    lineup = Lineup(RULES["party"], arenas.empty_arena((23, 23)), parse_seats(["easy"] * 2), 0)
    crushed = 0
    for seed in range(12):
        history = RecordedMatch(play_match(replace(lineup, seed=seed), 1).record)
        for mark in history.marks:
            history.seek(mark.tick)
            world = history.moment.world
            heads = {world.contestants[n].snake.head for n in world.just_out}
            heads &= world.piece(ClosingWalls).closed
            assert all(WorldScene(world, 0).tile(cell).kind != "head" for cell in heads)
            crushed += len(heads)
    assert crushed
