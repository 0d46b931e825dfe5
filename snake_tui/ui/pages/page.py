"""What every screen has: a frame, its keys along the bottom, a way back, and a least size."""

import asyncio
from dataclasses import replace
from typing import TypeVar

from rich.cells import cell_len
from textual import events, on
from textual.app import ComposeResult
from textual.await_remove import AwaitRemove
from textual.binding import ActiveBinding, Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Footer, Static

from snake_tui.translation import tr, tr_noop
from snake_tui.ui.kit import waiting
from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.kit.destination import Destination
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.sizes import announce_sizes
from snake_tui.ui.look.abilities import MIN_COLUMNS, MIN_ROWS

T = TypeVar("T")


def _footer_order(entry: tuple[str, ActiveBinding]) -> tuple[bool, bool]:
    """The keys of play, which have an id so that the player can change them, lead. Back is last."""
    binding = entry[1].binding
    return binding.action in ("back", "app.quit"), binding.id is None


class TooSmall(Widget):
    """A notice that covers the screen while the terminal is under the least size."""

    def render(self) -> Content:
        least, size = f"{MIN_COLUMNS}×{MIN_ROWS}", "{}×{}".format(*self.app.size)
        return Content(tr("Snake needs {least}.\nThis is {size}.", least=least, size=size))


class KeysFooter(Footer):
    """A footer that is rebuilt only when its keys change, as that takes 20 ms."""

    _shown: object = None

    def compose(self) -> ComposeResult:
        self._shown = self._keys()
        return super().compose()

    async def recompose(self) -> None:
        if self.is_attached and (not self.children or self._keys() != self._shown):
            await super().recompose()

    def _keys(self) -> list[tuple[Binding, bool]]:
        active = self.screen.active_bindings.values()
        return [(binding.binding, binding.enabled) for binding in active if binding.binding.show]


class Page(UsesContext, Screen[T]):
    """A screen of the game. `heading` and bindings' labels are marked with `tr_noop`.

    One with a `heading` is put in the frame: a title row over its content, centred, with margins.
    Where the row of keys is too long, the actions in `ALSO_ON_SCREEN` are the first left out.
    """

    ALSO_ON_SCREEN: tuple[str, ...] = ()
    BINDINGS = [bind("escape", "back", tr_noop("Back"))]
    heading = ""

    def content(self) -> ComposeResult:
        raise NotImplementedError

    def heading_text(self) -> str:
        return tr(self.heading)

    def beside_heading(self) -> ComposeResult:
        """The rest of the title row, such as tabs or a `Static` of the class "note"."""
        yield from ()

    def compose(self) -> ComposeResult:
        if self.heading:
            with Vertical(id="frame"):
                with Horizontal(id="title-row"):
                    yield Static(self.heading_text(), id="heading", markup=False)
                    yield from self.beside_heading()
                yield from self.content()
        else:
            yield from self.content()
        yield KeysFooter(show_command_palette=False, compact=True)
        yield TooSmall()

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        """The keys as the footer shows them: translated, in order, and no more than fit."""
        active = dict(sorted(super().active_bindings.items(), key=_footer_order))
        bindings = (bound.binding for bound in active.values())
        shown = {binding.action: binding for binding in bindings if binding.show}
        spare = [action for action in reversed(shown) if action != "back"]
        spare.sort(key=self._keeping_order)
        while spare and self._footer_width(list(shown.values())) > self.app.size.width:
            del shown[spare.pop(0)]
        return {
            key: bound._replace(binding=self._worded(bound.binding, bound.binding.action in shown))
            for key, bound in active.items()
        }

    def label_for(self, binding: Binding) -> str:
        return tr(binding.description)

    def on_mount(self) -> None:
        announce_sizes(self)

    @on(events.Resize)
    def _drop_stale_size(self, event: events.Resize) -> None:
        # Textual answers each of these with another, so two stale sizes would take turns for ever.
        if event.size != self.app.size:
            event.prevent_default().stop()
        else:
            self.refresh_bindings()

    def action_back(self) -> None:
        self.close()

    def close(self, result: T | None = None) -> None:
        """Dismiss, unless a second click or key has found the screen already gone."""
        if self.is_active:
            self.dismiss(result)

    def replace_with(self, destination: Destination) -> None:
        if self.is_active:
            self.dismiss()
            self.context.go(destination, None)

    def remove(self) -> AwaitRemove:
        """A widget that is removed while it is still mounting misses its children, and crashes."""

        async def remove_once_mounted() -> None:
            await waiting.mounted(self)
            await super(Page, self).remove()

        return AwaitRemove([asyncio.create_task(remove_once_mounted())])

    def _keeping_order(self, action: str) -> int:
        name = action.partition("(")[0]
        return (*self.ALSO_ON_SCREEN, name).index(name)

    def _footer_width(self, bindings: list[Binding]) -> int:
        gap = 2 if self.app.size.width >= 80 else 1
        labels = [self.label_for(binding) for binding in bindings if not binding.group]
        labels += {tr(binding.group.description) for binding in bindings if binding.group}
        keys = sum(cell_len(self.app.get_key_display(binding)) for binding in bindings)
        return keys + sum(1 + cell_len(label) + gap for label in labels) + 1 - gap

    def _worded(self, binding: Binding, is_shown: bool) -> Binding:
        if not binding.show:
            return binding
        group = binding.group and replace(binding.group, description=tr(binding.group.description))
        return replace(binding, description=self.label_for(binding), group=group, show=is_shown)
