"""Classic's menu: two ways to start, the settings, and a checklist of twists."""

from collections.abc import Collection, Mapping

from rich.cells import cell_len
from textual.binding import Binding
from textual.content import Content
from textual.widgets.option_list import Option

from snake_tui.engine.twists import TWISTS
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.widgets.menu import Menu
from snake_tui.ui.kit.words import fitted

PADDING = 2  # The columns beside an option.
SETTINGS = ("board", "faster")


class ClassicMenu(Menu):
    """The id of an option is the name of a twist, or else that of the screen's action."""

    BINDINGS = [
        Binding("left", "turn(-1)", show=False),
        bind("right", "turn(1)", tr_noop("Change"), shown_as="←→"),
    ]
    _board = ""
    _speeds_up = False
    _ticked: Collection[str] = ()
    _bests: Mapping[str, int] = {}

    @property
    def pointed(self) -> str:
        return (self.highlighted_option and self.highlighted_option.id) or ""

    def show(
        self, board: str, ticked: Collection[str], bests: Mapping[str, int], *, speeds_up: bool
    ) -> None:
        self._board, self._ticked, self._bests, self._speeds_up = board, ticked, bests, speeds_up
        self._list()

    def on_resize(self) -> None:
        self._list()

    def on_option_list_option_highlighted(self) -> None:
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "turn":
            return self.pointed in SETTINGS
        return super().check_action(action, parameters)

    async def action_turn(self, by: int) -> None:
        await self.run_action(f"screen.{self.pointed}({by})")

    def _list(self) -> None:
        faster = tr("yes") if self._speeds_up else tr("no")
        best = tr("Best") if any(self._bests.values()) else ""
        options = [
            Option(Content.styled("► " + tr("Play"), "bold"), "play"),
            Option(Content.styled("► " + tr("Surprise me"), "bold"), "surprise"),
            Option(self._line(tr("Board"), self._board), "board"),
            Option(self._line(tr("Speeding up"), faster), "faster"),
            Option(Content("\n") + self._line(tr("Twists"), best, "not bold"), disabled=True),
            *(Option(self._twist_line(name), name) for name in TWISTS),
        ]
        rows: list[Option | None] = [*options]
        if self.size.height >= 2 * len(options):  # There is room for a rule under each.
            rows = [row for option in options for row in (option, None)]
        place, top = self.highlighted, self.scroll_y
        self.set_options(rows)  # It scrolls to the top, which would move a row from the pointer.
        self.scroll_to(y=top, animate=False, immediate=True)
        self.highlighted = place or 0

    def _twist_line(self, name: str) -> Content:
        is_ticked, best = name in self._ticked, self._bests.get(name)
        label = f"{'[✓]' if is_ticked else '[ ]'} {tr(TWISTS[name].title)}"
        line = self._line(label, f"{best:,}" if best else "")
        return line.stylize("bold") if is_ticked else line

    def _line(self, name: str, value: str, style: str = "bold") -> Content:
        room = self.size.width - PADDING - self.scrollbar_size_vertical - cell_len(value)
        return Content.assemble(fitted(name, max(1, room)), (value, style))
