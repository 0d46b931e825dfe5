"""However a moving view is sent, the terminal ends up holding what a full repaint would."""

import asyncio
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, Phase, example, given, settings
from hypothesis import strategies as st

from snake_tui.engine.geometry import DIRECTIONS
from snake_tui.levels import builtin
from snake_tui.pit.crowd import crowd_of
from snake_tui.runs.modes.custom import CUSTOM
from snake_tui.runs.modes.pit import PIT
from snake_tui.runs.options import PlayOptions
from snake_tui.ui import routes
from snake_tui.ui.board.widget import Board
from tests.server.local import join_the_pit, visit_server
from tests.ui.on_terminal import Emulator, on_terminal
from tests.ui.player import CLOCK, write_settings

SIZES = (80, 24), (81, 25), (50, 15), (120, 35), (63, 20)
LOOKS = "", 'glyphs = "pictures"', 'glyphs = "ascii"', 'language = "ko"\ntheme = "ansi-light"'
TYPED = {"up": b"\x1b[A", "down": b"\x1b[B", "right": b"\x1b[C", "left": b"\x1b[D", "space": b" "}
CELL_SIZES = "4x2", "2x1", "1x1", "half"

moves = st.tuples(st.just("move"), st.sampled_from([*DIRECTIONS, "space"]), st.integers(1, 9))
upsets = st.one_of(
    st.tuples(st.just("resize"), st.sampled_from(SIZES)),
    st.tuples(st.sampled_from(["dialog", "notice", "lag", "wheel", "crash"])),
)
stories = st.lists(st.lists(moves | moves | upsets, min_size=1, max_size=5), min_size=2, max_size=4)


def properties(examples):
    """Each example opens an app, so there are few. The settings are written anew for each."""
    unchecked, phases = list(HealthCheck), [Phase.explicit, Phase.generate]
    return settings(max_examples=examples, suppress_health_check=unchecked, phases=phases)


class Stage:
    """A game on an emulated terminal, and the things that can happen to it."""

    def __init__(self, player, emulator):
        self.player, self.emulator, self.game = player, emulator, player.screen
        self.board = self.game.query_one(Board)

    async def tick(self):
        await self.player.tick()
        if self.game.phases.phase.name == "OVER":
            await self.check()
            await self.player.press("r")

    async def move(self, key, ticks):
        await self.player.press(key)
        for _ in range(ticks):
            await self.tick()
            if self.board.frames.callback:
                CLOCK.now += self.board.frames.interval_s
                self.board.frames.callback()

    async def resize(self, size):
        self.emulator.resize(*size)
        await self.player.pilot.resize_terminal(*size)
        await self.player.settle()
        await self.play_on()

    async def dialog(self):
        await self.player.press("p", "question_mark", "escape")
        await self.play_on()

    async def play_on(self):
        if self.game.phases.phase.name == "PAUSED":
            await self.player.press("p")
            await self.player.tick(3)

    async def notice(self):
        if self.player.screen.query("Toast"):
            self.player.app.clear_notifications()
        else:
            self.player.app.notify("A notice of several lines. " * 6, timeout=600)
        await self.player.settle()

    async def lag(self):
        self.emulator.is_backed_up = not self.emulator.is_backed_up

    async def wheel(self):
        self.board.pan(3, -2)

    async def crash(self):
        """Or play a while, if there is nothing to hit."""
        await self.move("up", 25)

    async def check(self):
        """Compare the terminal with one that has been sent only a full repaint."""
        self.emulator.is_backed_up = False
        self.board.redraw(())
        await self.player.settle()
        held, sent = self.emulator.picture(), len(self.emulator.written)
        self.board.refresh()
        self.player.screen.refresh()
        await self.player.settle()
        fresh = Emulator(self.player.app.size)
        fresh.written += self.emulator.written[sent:]
        wanted = fresh.picture()
        assert {at: (held[at], char) for at, char in wanted.items() if held[at] != char} == {}

    async def tell(self, story):
        for chapter in story:
            for name, *details in chapter:
                await getattr(self, name)(*details)
            await self.check()


class HostedStage(Stage):
    def __init__(self, player, emulator, server):
        super().__init__(player, emulator)
        self.server, self.world = server, server.hub.pit.world

    async def move(self, key, ticks):
        self.server.hub.takes_input("Ann", TYPED.get(key, b""))
        await super().move(key, ticks)

    async def tick(self):
        tick = self.world.tick
        CLOCK.now += 1 / 8
        await self.server.play_until(lambda: self.world.tick > tick)

    async def dialog(self):
        await self.player.press("question_mark")
        if self.player.screen is not self.game:
            await self.player.press("escape")
        await self.server.wait_until(lambda: crowd_of(self.world).people == 2)

    async def play_on(self):
        pass

    async def crash(self):
        """Die, watch somebody, and come back."""
        await self.move("up", 2)
        seat = self.board.pit.own
        while not self.world.contestants[seat].out:
            await self.tick()
        await self.move("tab", 20)
        await self.check()
        await self.move("left", 2)


def play(setup):
    return routes.PLAY(setup, PlayOptions())


async def alone(seed, story):
    async with on_terminal(play(replace(PIT.setup(), seed=seed))) as (player, emulator):
        await Stage(player, emulator).tell(story)


async def on_a_server(story):
    async with on_terminal() as (player, emulator):
        server = await visit_server(player)
        await join_the_pit(server, "보라")
        await player.press("enter")
        await HostedStage(player, emulator, server).tell(story)
        server.folder.close()


async def on_a_large_map(size, story):
    level = builtin.classic((90, 70))
    level = replace(level, apples=replace(level.apples, count=99), wrap=True, walls=frozenset())
    async with on_terminal(play(replace(CUSTOM.setup(level), seed=1)), size=size) as shown:
        await Stage(*shown).tell(story)


@pytest.mark.slow
@properties(12)
@given(st.integers(0, 99), st.sampled_from(LOOKS), stories)
@example(1, "", [[("move", "down", 1), ("notice",), ("move", "down", 3)], [("notice",)]])
def test_a_life_in_the_pit(seed, look, story):
    write_settings(look)
    asyncio.run(alone(seed, story))


@pytest.mark.slow
@properties(10)
@given(st.sampled_from(LOOKS), stories)
@example("", [[("resize", (81, 25)), ("crash",)]])
def test_a_servers_pit(look, story):
    write_settings(look)
    asyncio.run(on_a_server(story))


@pytest.mark.slow
@properties(16)
@given(st.sampled_from(CELL_SIZES), st.sampled_from(SIZES), stories)
def test_any_map_that_scrolls(cell_size, size, story):
    write_settings(f'cell_size = "{cell_size}"')
    asyncio.run(on_a_large_map(size, story))


@pytest.mark.slow
@pytest.mark.parametrize("colours", ["standard", "256", "truecolor", None])
def test_with_any_number_of_colours(colours, monkeypatch):
    if colours:
        monkeypatch.setattr("textual.constants.COLOR_SYSTEM", colours)
    else:
        monkeypatch.setenv("NO_COLOR", "1")
    asyncio.run(alone(1, [[("move", way, 4) for way in DIRECTIONS], [("move", "space", 6)]]))


async def test_the_terminal_moves_the_pit_each_way_and_is_sent_only_a_small_part_of_it():
    async with on_terminal(play(replace(PIT.setup(), seed=1))) as (player, emulator):
        stage = Stage(player, emulator)
        await stage.move("up", 1)
        for way, code in (("right", "2P"), ("down", "1M"), ("left", "2@"), ("up", "1L")):
            emulator.picture()
            before = len(emulator.written)
            await stage.move(way, 3)
            sent = "".join(emulator.written[before:])
            assert f"\x1b[{code}" in sent and len(sent) < 3 * 80 * 21
        await stage.check()
