"""The legend, the keys and the rules: of the game in play, or from the title, of them all."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from snake_tui.engine.solo import SOLO
from snake_tui.pit.tuning import REVISIONS
from snake_tui.pit.wording import rules_text
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.board import guide
from snake_tui.ui.board.guide import Guide
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.words import left
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.pages.page import Page


class _Pages(VerticalScroll):
    BINDINGS = [bind("down", "scroll_down", tr_noop("Scroll"), shown_as="↑↓")]

    def on_resize(self) -> None:
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.max_scroll_y > 0


def _all_rules() -> dict[str, str]:
    """The rules of every mode. The Pit's, which have its latest numbers, follow Descent's."""
    sections = list(guide.rules(guide.RULES, SOLO.settings).items())
    pit = tr("The Pit"), rules_text(REVISIONS.latest.tuning)
    sections.insert(list(guide.RULES).index("Descent") + 1, pit)
    return dict(sections)


class HelpScreen(Page[None]):
    CSS_PATH = sheets("help")
    heading = tr_noop("Help")

    def __init__(self, shown: Guide | None) -> None:
        super().__init__()
        self._guide = shown or Guide(
            guide.pieces(guide.PIECES, SOLO.settings, fading=(Kind.GATE, Kind.GROWTH)),
            guide.single_keys(self.context.settings.keys),
            _all_rules(),
        )

    def content(self) -> ComposeResult:
        sections: dict[str, Text | str] = {
            tr("Legend"): self._legend(),
            tr("Keys"): self._keys(),
            **self._guide.rules,
        }
        with _Pages(id="help"):
            for title, body in sections.items():
                yield Static(title, classes="section", markup=False)
                yield Static(body, markup=False)

    def _legend(self) -> Text:
        skin, lines = self.context.skin.changed(scenery=self._guide.scenery), []
        for tile, name, meaning in self._guide.pieces:
            first, *rest = skin.picture(tile, self._guide.cell_size)
            lines.append(Text.assemble(*first, (f" {left(name, 14)}", "bold"), meaning))
            lines += (Text.assemble(*row) for row in rest)
        return Text("\n").join(lines)

    def _keys(self) -> Text:
        keys = self._guide.keys | {
            tr("Back"): "Esc",
            tr("Quit"): tr("Ctrl+C, from anywhere; the run is kept"),
        }
        return Text("\n").join(
            Text.assemble((left(action, 15), "bold"), names) for action, names in keys.items()
        )
