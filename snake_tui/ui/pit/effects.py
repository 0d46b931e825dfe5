"""The effects of a tick in the Pit: bursts, and the trails of dashes."""

from collections.abc import Iterator

from snake_tui.engine.geometry import LEFT, RIGHT, moved
from snake_tui.pit.picture import CROWNED
from snake_tui.pit.tuning import PitTuning
from snake_tui.ui.board import effects
from snake_tui.ui.board.effects import Effect
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.pit.scene import PitScene

_CORNERS = (-1, -1), (1, -1), (-1, 1), (1, 1)


def bursts(scene: PitScene) -> Iterator[Effect]:
    """The animations of the player's own catch, crown or death."""
    for news in scene.frame.news:
        if news.what == CROWNED and news.seat == scene.own:
            yield effects.pulse(scene.focus, Kind.GOLDEN, reach=4)
        elif news.is_catch_by(scene.own):
            yield effects.pulse(news.cell, Kind.GOLDEN, reach=3)
            yield effects.sparkle(news.cell, Kind.GOLDEN)
        elif news.is_death_of(scene.own):
            yield effects.sparkle(news.cell, Kind.CRASH)


def marks(scene: PitScene, tuning: PitTuning) -> Iterator[Effect]:
    """Sparks where another snake has crashed, and lines of speed beside each that is dashing."""
    frame, view = scene.frame, scene.view
    for news in frame.news:
        x, y = news.cell
        is_own = news.is_catch_by(scene.own) or news.is_death_of(scene.own)
        if news.is_death and not is_own and view.contains(x, y):
            yield effects.marks(((x + dx, y + dy) for dx, dy in _CORNERS), "*", Kind.CRASH)
    for seat, ticks in frame.since_dash.items():
        way = scene.heading_of(seat)
        if way and ticks < tuning.dash_ticks and view.contains(*(head := frame.snakes[seat][0])):
            passed = [moved(head, way.opposite, steps) for steps in (1, 2)]
            sides = way.clockwise, way.counter_clockwise
            beside = [moved(cell, side) for cell in passed for side in sides]
            yield effects.marks(beside, "──" if way in (LEFT, RIGHT) else "│", Kind.GATE)
