"""Plays the app through Textual's pilot as a person would: by what is on the screen."""

import asyncio
import html
import re
from contextlib import asynccontextmanager
from types import SimpleNamespace

from rich.cells import cell_len
from textual import events

from snake_tui.autopilot.games import Autopilot
from snake_tui.engine.game import Action
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.record import MOVE_OF
from snake_tui.storage import runs
from snake_tui.storage.places import Places
from snake_tui.storage.store import Store
from snake_tui.ui import routes
from snake_tui.ui.app import SnakeApp

CLOCK = SimpleNamespace(now=0.0)
UNDER_MORE = "Settings", "Levels", "Original", "Watch", "Baekjoon 3190", "Help"

_SVG_TEXT = re.compile(r'<text [^>]*? x="([\d.]+)"[^>]*?-line-(\d+)\)">([^<]*)</text>')
_SVG_CELL_WIDTH = 12.2


class Player:
    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app

    @property
    def screen(self):
        return self.app.screen

    @property
    def lines(self):
        lines = [""] * self.app.size.height
        for x, y, text in _SVG_TEXT.findall(self.app.export_screenshot()):
            gap = round(float(x) / _SVG_CELL_WIDTH) - cell_len(lines[int(y)])
            lines[int(y)] += " " * gap + html.unescape(text).replace("\xa0", " ")
        return lines

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def stored(self):
        return self.app.context.store.read(runs.history)

    def sees(self, *words):
        text = self.text
        assert [word for word in words if word not in text] == [], text

    @property
    def is_busy(self):
        return self.app.context.waits.are_pending or self.app.input_queue.is_busy

    async def settle(self):
        """Until reads are answered, whatever they set off is done, and nothing is scrolling."""
        calm = 0
        while calm < 3:
            calm = 0 if self.is_busy else calm + 1
            await self.pilot.wait_for_animation()
            await self.pilot.pause()

    async def go(self, destination):
        self.app.context.go(destination, None)
        await self.settle()

    async def press(self, *keys):
        """Keys a second apart, as far as the game can tell."""
        for key in keys:
            CLOCK.now += 1
            await self._press(key)
        await self.settle()

    async def _press(self, key):
        """The pilot only guesses, from the CPU's use, when a key has had its effect.

        Reads are waited for too, as the game drops a key that comes while a screen is slow to open.
        """
        await self.pilot.press(key)
        while self.is_busy:
            await self.pilot.pause()

    def find(self, words):
        places = [(line, y) for y, line in enumerate(self.lines) if words in line]
        assert places, self.text
        line, y = places[0]
        return cell_len(line[: line.index(words)]) + 1, y

    async def click(self, words):
        await self.pilot.click(offset=self.find(words))
        await self.settle()

    async def click_through_app(self, x, y):
        """As a terminal's click comes. The pilot's go round the app."""
        for kind in (events.MouseDown, events.MouseUp):
            self.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False))
        await self.settle()

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def choose(self, entry):
        """An entry of the title, on whichever page it is."""
        is_under_more = entry in UNDER_MORE
        if is_under_more != self.screen.check_action("back", ()):
            await self.click("More" if is_under_more else "Back")
        await self.click(entry)

    async def tick(self, count=1):
        """Fire the screen's timer so many times, or until it stops."""
        ticker = self.screen.ticker
        for _ in range(count):
            if ticker.callback:
                CLOCK.now += ticker.interval_s
                ticker.callback()
        await self.settle()

    async def play_turns(self, count):
        """Of a match, each once its referee has the rivals' moves."""
        screen = self.screen
        for _ in range(count):
            while not screen.has_answers and not screen.match.world.is_over:
                await asyncio.sleep(0.002)
            if not screen.match.world.is_over:
                CLOCK.now += screen.ticker.interval_s
                screen.ticker.callback()
        await self.settle()

    async def follow(self, moves):
        """Make a record's moves by key presses. The first sets the snake off, if it is waiting."""
        for turn in map(MOVE_OF.get, moves):
            heading, is_waiting = (
                self.screen.world.contestants[0].snake.heading,
                not self.screen.ticker.callback,
            )
            if is_waiting or turn not in (None, heading):
                CLOCK.now += 1
                await self._press("space" if turn is Action.KEY else turn or heading)
            if not is_waiting:
                CLOCK.now += self.screen.ticker.interval_s
                self.screen.ticker.callback()
        await self.settle()

    async def steer(self, ticks=10_000):
        """Play the stage by key presses, with the autopilot whispering which."""
        screen = next(
            screen for screen in self.app.screen_stack[::-1] if hasattr(screen, "attempt")
        )
        game = screen.attempt.run.game
        autopilot = Autopilot(game)
        await self.press(autopilot.choose())
        while game.status == "playing" and game.tick < ticks:
            CLOCK.now += 1
            if (turn := autopilot.choose()) != game.snake.heading:
                await self._press(turn)
            screen.ticker.callback()
        if game.status != "playing" and screen.ticker.callback:
            CLOCK.now += screen.ticker.interval_s
            screen.ticker.callback()  # The finale.
        await self.settle()


def start_tasks_as_the_app_does():
    """`App.run` starts them eagerly from Python 3.12, and `run_test` does not."""
    asyncio.get_running_loop().set_task_factory(getattr(asyncio, "eager_task_factory", None))


@asynccontextmanager
async def playing(setup=None, *, size=(80, 24), options=None):
    """The app on its menu, or in a game."""
    app = SnakeApp(setup and routes.PLAY(setup, options or PlayOptions()), over_menu=True)
    start_tasks_as_the_app_does()
    try:
        async with app.run_test(size=size, notifications=True) as pilot:
            player = Player(pilot)
            await player.settle()
            yield player
    finally:
        app.context.close()


def store(*attempts, name="Ann"):
    kept = Store(Places.find(), print)
    for attempt in attempts:
        kept.keep(attempt, name)
    assert kept.close()


def write_settings(text):
    path = Places.find().settings
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")
