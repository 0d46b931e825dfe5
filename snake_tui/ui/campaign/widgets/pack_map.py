"""The map of one pack at a time: a path of stages, with the snake standing at the chosen one."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual import events
from textual.binding import Binding
from textual.geometry import clamp
from textual.message import Message

from snake_tui.levels import packs
from snake_tui.translation import tr_noop
from snake_tui.ui.campaign.trail import Trail
from snake_tui.ui.campaign.widgets.path_picture import PathPicture
from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.kit.keys import bind, spellings
from snake_tui.ui.kit.widgets.lines import Lines


class PackMap(UsesContext, Lines, can_focus=True):
    BINDINGS = [
        Binding(spellings("left", "a", "h"), "step(-1)", show=False),
        Binding(spellings("right", "d", "l"), "step(1)", tr_noop("Stage"), key_display="←→"),
        Binding(spellings("up", "w", "k"), "turn(-1)", show=False),
        Binding(spellings("down", "s", "j"), "turn(1)", tr_noop("World"), key_display="↑↓"),
        Binding("home", f"step(-{packs.MOST_STAGES})", show=False),
        Binding("end", f"step({packs.MOST_STAGES})", show=False),
        bind("enter", "screen.play", tr_noop("Play")),
        Binding("space", "screen.play", show=False),
    ]

    @dataclass
    class Moved(Message):
        pass

    def __init__(self, trails: Sequence[Trail]) -> None:
        super().__init__()
        self.trails, self.index, self.stage = trails, 0, 1

    @property
    def trail(self) -> Trail:
        return self.trails[self.index]

    def lead_on(self) -> None:
        """Move to the first stage from this pack on that has not been cleared."""
        later = range(self.index, len(self.trails))
        self.show_pack(next((n for n in later if self.trails[n].next_stage), self.index))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "turn" or len(self.trails) > 1

    def action_step(self, by: int) -> None:
        self.stage = clamp(self.stage + by, 1, len(self.trail.pack.levels))
        self._draw()
        self.post_message(self.Moved())

    def action_turn(self, by: int) -> None:
        if (index := self.context.arrow.turned(self.index, by, len(self.trails))) != self.index:
            self.show_pack(index)

    async def on_click(self, event: events.Click) -> None:
        if (place := event.get_content_offset(self)) is None:
            return
        if (stage := self._picture().stage_at(*place)) == self.stage:
            await self.run_action("screen.play")
        else:
            self.action_step(stage - self.stage)

    def on_mouse_scroll_down(self) -> None:
        self.action_step(1)

    def on_mouse_scroll_up(self) -> None:
        self.action_step(-1)

    def on_resize(self) -> None:
        self._draw()

    def show_pack(self, index: int) -> None:
        self.index, self.stage = index, self.trails[index].next_stage or 1
        self.action_step(0)

    def _picture(self) -> PathPicture:
        skin = self.context.skin.changed(scenery=self.trail.pack.name)
        return PathPicture(self.trail, self.stage, skin, self.size.width)

    def _draw(self) -> None:
        self.show_lines(self._picture().lines())
