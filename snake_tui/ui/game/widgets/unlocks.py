"""The snake skins that a run's stars have unlocked."""

from rich.text import Text
from textual.widgets import Static

from snake_tui.runs.attempt import Attempt
from snake_tui.storage import progress
from snake_tui.translation import tr
from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.look import snakes


class NewSkins(UsesContext, Static):
    """The new skins, each told once. One that `sums_up` also has the older ones, and the next."""

    def __init__(self, attempt: Attempt, *, sums_up: bool = False) -> None:
        super().__init__()
        self._attempt, self._sums_up = attempt, sums_up
        self.display = False

    def on_mount(self) -> None:
        store = self.context.store
        self.load(lambda: store.read(progress.total_stars), self._show)

    def _show(self, stars: int) -> None:
        earlier, lines = self._attempt.earlier, []
        self._attempt.earlier = earlier._replace(stars=stars)
        for name in snakes.unlocked(stars, since=earlier.stars):
            news = tr("New skin: {name}", name=tr(snakes.CHOICES[name].title))
            lines.append(Text.assemble((news + " ", "bold"), *self.context.skin.snake_sample(name)))
        if self._sums_up and (own := snakes.unlocked(stars)):
            names = ", ".join(tr(snakes.CHOICES[name].title) for name in own)
            lines.append(Text(tr("Unlocked in Settings: {names}", names=names)))
        if self._sums_up and (coming := snakes.next_to_unlock(stars)):
            lines.append(
                Text.assemble(snakes.promise(coming) + " ", *self.context.skin.snake_sample(coming))
            )
        self.update(Text("\n").join(lines))
        self.display = bool(lines)
