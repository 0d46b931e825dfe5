"""The effects of a tick in the Pit: bursts, and the trails of dashes."""

from collections.abc import Iterator

from snake_tui.engine.geometry import LEFT, RIGHT, moved
from snake_tui.pit.picture import CROWNED
from snake_tui.pit.tuning import PitTuning
from snake_tui.ui.board import effects
from snake_tui.ui.board.effects import Effect
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.pit.scene import PitScene


def effects_of(scene: PitScene, tuning: PitTuning) -> Iterator[Effect]:
    frame, view = scene.frame, scene.view
    for news in frame.news:
        if news.what == CROWNED and news.seat == scene.own:
            yield effects.pulse(scene.focus, Kind.GOLDEN, reach=5, duration_s=0.6)
        elif news.length and scene.own in (news.seat, news.by):
            tint = Kind.CRASH if news.seat == scene.own else Kind.GOLDEN
            yield effects.pulse(news.cell, tint, reach=3)
            yield effects.sparkle(news.cell, tint)
        elif news.length and view.contains(*news.cell):
            yield effects.sparkle(news.cell, Kind.CRASH)
    for seat, ticks in frame.since_dash.items():
        if ticks < tuning.dash_ticks and (way := scene.heading_of(seat)):
            head = frame.snakes[seat][0]
            passed = [moved(head, way.opposite, steps) for steps in (1, 2)]
            sides = way.clockwise, way.counter_clockwise
            beside = [moved(cell, side) for cell in passed for side in sides]
            if view.contains(*head):
                yield effects.streaks(beside, "──" if way in (LEFT, RIGHT) else "│", Kind.GATE)
