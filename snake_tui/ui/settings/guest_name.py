"""Asking a server's guest for their name, when they first come and when they want another."""

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Input, Static

from snake_tui.server.link import Link
from snake_tui.server.messages import KeyTrouble
from snake_tui.server.names import is_reserved, plain_name
from snake_tui.storage.settings import MAX_NAME
from snake_tui.text import composed
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.kit.context import Context
from snake_tui.ui.kit.destination import Destination
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.widgets.form import ShortInput
from snake_tui.ui.pages.dialog import Dialog

_TROUBLES = {
    KeyTrouble.LOCKED: tr_noop(
        "Your SSH key was not unlocked, so you are here without your progress. "
        "To get it back, press Ctrl+C, connect again and give the key's passphrase."
    ),
    KeyTrouble.MISSING: tr_noop(
        "Your login name has played here with another SSH key. If that was you, "
        "press Ctrl+C and connect again with this after ssh:\n{options}"
    ),
}
_ONE_KEY = "-o IdentitiesOnly=yes -i KEYFILE"


async def welcome(context: Context) -> "GuestName | Destination | None":
    """Ask a new guest for a name. One who has dropped out of a room is put back in it."""
    if not (link := context.link):
        return None
    async with context.waits.track():
        await link.is_welcomed.wait()
    return GuestName(link) if link.welcome.is_new else routes.ROOM()


class _NameInput(ShortInput):
    BINDINGS = [bind("enter", "submit", tr_noop("Use this name"))]


class GuestName(Dialog[None]):
    """Asks a guest for a name.

    It stays open until the server has taken a name. Esc keeps the one that they have.
    """

    AUTO_FOCUS = "Input"
    BINDINGS = [bind("escape", "back", tr_noop("Keep as it is"))]

    def __init__(self, link: Link) -> None:
        body: list[str | Content] = [tr("What should the others call you?")]
        if trouble := link.welcome.key_trouble:
            advice = tr(_TROUBLES[trouble], options=_ONE_KEY)
            body = [Content.styled(advice, "$text-warning"), "", *body]
        super().__init__(tr("Your name"), body)
        self._link = link

    def extras(self) -> ComposeResult:
        yield _NameInput(self._link.welcome.name, compact=True, max_length=4 * MAX_NAME)
        yield Static(id="error", markup=False)

    async def on_input_submitted(self, event: Input.Submitted) -> None:
        await self._ask_for(composed(event.value.strip()))

    def action_back(self) -> None:
        self.call_later(self._ask_for, self._link.welcome.name)

    async def _ask_for(self, name: str) -> None:
        async with self.context.waits.track():
            if name != plain_name(name):
                fault = tr("A name has 1 to {most} letters, digits and ._-", most=MAX_NAME)
            elif is_reserved(name):
                fault = tr("The game itself uses the name {name}. Choose another.", name=name)
            elif not await self._link.rename(name):
                taken = tr_noop("{name} is taken. If it is yours, use its key:\n{options}")
                fault = tr(taken, name=name, options=_ONE_KEY)
            else:
                self.close()
                return
        self.query_one("#error", Static).update(fault)
