"""The snake skins that a run's stars or feats have unlocked."""

from rich.text import Text
from textual.containers import VerticalGroup
from textual.widgets import Static

from snake_tui.runs.attempt import Attempt
from snake_tui.runs.earned import Earned
from snake_tui.storage.progress import earned_so_far
from snake_tui.translation import tr
from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.kit.widgets.menu import Choice
from snake_tui.ui.look import snakes

WEAR = "u"  # W would steer.


class NewSkins(UsesContext, VerticalGroup):
    """A new skin, told once, with a choice to wear it. One that `promises` also names the next."""

    def __init__(self, attempt: Attempt, *, promises: bool = False) -> None:
        self._news, self._choice = Static(), Choice(tr("Use this skin"), WEAR, action="wear")
        super().__init__(self._news, self._choice)
        self._attempt, self._promises = attempt, promises
        self._new: list[str] = []
        self.display = False

    def on_mount(self) -> None:
        store = self.context.store
        self.load(lambda: store.read(earned_so_far), self._show)

    def wear(self) -> None:
        if self._new:
            self.context.change_settings(skin=self._new[-1])
            self._choice.relabel("✓ " + tr("In use"))
            self.screen.query("#choices Choice").focus()

    def _show(self, earned: Earned) -> None:
        earlier = self._attempt.earlier
        self._attempt.earlier = earlier._replace(stars=earned.stars, feats=earned.feats)
        self._new = snakes.unlocked(earned, since=Earned(earlier.stars, earlier.feats))
        lines = [
            self._line(tr("New skin: {name}", name=tr(snakes.CHOICES[name].title)), name)
            for name in self._new
        ]
        if self._promises and not lines and (coming := snakes.next_to_unlock(earned.stars)):
            lines.append(self._line(snakes.promise(coming), coming))
        self._news.update(Text("\n").join(lines))
        self.display, self._choice.display = bool(lines), bool(self._new)

    def _line(self, words: str, skin: str) -> Text:
        return Text.assemble(words + " ", *self.context.skin.snake_sample(skin))
