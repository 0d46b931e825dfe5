"""Banners, the pause, Help, labels and the keys that start and turn a snake."""

import pytest

from snake_tui.descent.first.contents import FIRST
from snake_tui.engine import Game
from snake_tui.levels import packs
from snake_tui.levels.stage_words import PACKS
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.runs.modes.custom import CUSTOM
from snake_tui.runs.modes.descent import DESCENT
from snake_tui.ui.board import effects
from snake_tui.ui.board.world_scene import WorldScene
from snake_tui.ui.look.kinds import Kind
from tests.descent.first.staging import staged
from tests.helpers import make_level, slow_cases
from tests.ui.player import playing, write_settings
from tests.ui.test_versus import start

SETUPS = {name: CAMPAIGN.setup(1, packs.built_in(name)) for name in PACKS}
SETUPS["descent"] = DESCENT.setup(seed=5)


@pytest.mark.parametrize("size", [(80, 24), *slow_cases((120, 35), (50, 15))])
@pytest.mark.parametrize("name", SETUPS)
async def test_waiting_and_pausing_hide_no_piece_and_no_figure(name, size):
    async with playing(SETUPS[name], size=size) as player:
        arena = player.app.screen_stack[1].arena
        board = arena.board
        if name != "descent":  # A briefing gives way to this key, but the snake does not set off.
            await player.press(board.world_scene.world.contestants[0].snake.heading.opposite)
        for key, words in (("", "Steer to start"), ("p", "P Resume")):
            await player.press(*key)
            player.sees(words, arena.scoreboard.text.split("\n")[0].strip())
            rows = (row.intersection(board.frame) for row in board.banner.placed)
            cells = {board.cell_at(x, row.y) for row in rows if row for x in row.column_range}
            assert {board.scene.tile(cell).kind for cell in cells} <= {Kind.WALL, Kind.IMMUNE}
        if size[1] >= 24:
            player.sees(*(line.strip() for line in arena.scoreboard.text.split("\n")))


async def test_words_with_no_room_on_the_board_take_the_row_of_keys():
    level = make_level(" ".join(["oo@" + "." * 20, *["." * 23] * 22]))
    async with playing(CUSTOM.setup(level)) as player:
        assert "Steer to start" in player.lines[-1]
        await player.press("right")
        assert "Pause" in player.lines[-1]


@pytest.mark.parametrize("count", [2, 8])
async def test_a_pause_explains_every_card_that_is_held(count):
    cards = FIRST.cards[:count]
    async with playing(DESCENT.setup(seed=5)) as player:
        screen, seen = player.screen, ""
        screen.attempt.run.game = staged(*cards)
        screen.arena.show(screen.attempt.run)
        await player.press("p")
        for _ in cards:
            seen += " ".join(
                " ".join(line.split("│")[-2] for line in player.lines if "│" in line).split()
            )
            await player.press("down")
        assert [card.name for card in cards if card.text() not in seen] == []


async def test_help_describes_the_mode_that_is_being_played():
    async with playing(DESCENT.setup(seed=5), size=(100, 70)) as player:
        await player.press("p", "question_mark")
        player.sees("A crash. It would now cost 5 segments.", "your health")
        assert "Fatal" not in player.text and "Mission" not in player.text
    async with playing(CLASSIC.setup(), size=(100, 50)) as player:
        await player.press("p", "question_mark")
        player.sees("Fatal.", "fill as much")
        assert "Poison" not in player.text and "Descent" not in player.text


async def test_the_legend_has_the_boards_own_pixel_art():
    async with playing(CLASSIC.setup(), size=(120, 35)) as player:
        top, bottom = player.screen.arena.board.skin.picture(
            player.screen.arena.board.scene.tile(next(iter(player.screen.world.apples))),
            player.screen.arena.board.cell_size,
        )
        legend = player.screen.arena.scoreboard.text
        assert "".join(text for text, _ in top) + " apple" in legend
        assert "".join(text for text, _ in bottom) in legend


def test_effects_neither_recolour_a_body_nor_write_over_each_other():
    scene = WorldScene(Game(make_level(" ".join(["." * 9] * 5 + ["oooo@...."]))).world)
    overlay = effects.Overlay(scene)
    overlay.add(effects.floating((2, 5), "first", Kind.GOLDEN, 2), 0)
    overlay.add(effects.floating((3, 5), "second", Kind.GOLDEN, 2), 0)
    overlay.add(effects.glow([(1, 5)], Kind.CRASH), 0)
    overlay.add(effects.pulse((3, 5), Kind.CRASH), 0)
    overlay.update(0.01)
    assert "".join(overlay.tile((x, 4)).text for x in range(9)).strip() == "first"
    assert {overlay.tile((x, 5)).tint for x in range(5)} == {None}


async def test_in_a_match_only_the_players_snake_is_bright_and_has_no_number():
    async with playing() as player:
        await start(player, "easy", "human", "normal")
        scene = player.screen.arena.board.world_scene
        heads = [scene.tile(who.snake.head) for who in scene.world.contestants]
        assert [(head.is_muted, head.owner) for head in heads] == [(True, 1), (False, 0), (True, 3)]


async def test_space_sets_off_and_does_not_pause():
    async with playing(DESCENT.setup(seed=5)) as player:
        await player.press("space", "space")
        assert (player.screen.world.tick, player.screen.phases.phase.name) == (1, "RUNNING")


async def test_somebody_who_bound_space_to_pause_keeps_it():
    write_settings('[keys]\npause = ["space"]')
    async with playing(CLASSIC.setup()) as player:
        await player.press("x", "space")
        player.sees("Space Resume")
        assert player.app.screen_stack[1].world.tick == 1


async def test_two_keys_can_steer():
    write_settings('[keys]\nturn_left = ["z"]\nturn_right = ["m"]')
    async with playing(CLASSIC.setup()) as player:
        snake, headings = player.screen.world.contestants[0].snake, []
        await player.press("space")
        for key in "zzm":
            await player.press(key)
            await player.tick()
            headings.append(snake.heading)
        assert headings == ["up", "left", "up"]
