"""Who is on the server."""

from textual.content import Content
from textual.widgets import Static

from snake_tui.translation import tr
from snake_tui.ui.kit.context import UsesContext


class Company(UsesContext, Static):
    """A line that says who is here. It takes no room unless the game is linked to a server."""

    _shown: object = None

    def on_mount(self) -> None:
        self.context.link_changed.subscribe(self, lambda _: self._follow(), immediate=True)
        self.app.screen_change_signal.subscribe(self, lambda _: self._follow(), immediate=True)
        self._follow()

    def _follow(self) -> None:
        if not self.screen.is_active:  # A change under another screen repaints the whole terminal.
            return
        link = self.context.link
        self.display = link is not None
        if not link or not link.welcome.name or link.welcome.is_new:
            return
        if self._shown == (link.welcome, link.presence.people, link.presence.crown):
            return
        from snake_tui.pit.names import CROWN  # The title must not wait for these.
        from snake_tui.server.messages import KeyTrouble

        self._shown = welcome, people, crown = (
            link.welcome,
            link.presence.people,
            link.presence.crown,
        )
        names = [
            tr("{name} (you)", name=welcome.name),
            *(name for name in people if name != welcome.name),
        ]
        here = tr("Here ({count}): {names}", count=len(names), names=", ".join(names))
        warning = ""
        if welcome.key_trouble is KeyTrouble.LOCKED:
            warning = tr("Your SSH key is locked, so nothing is kept.") + "\n"
        elif not welcome.is_kept:
            warning = tr("You have no SSH key, so nothing is kept.") + "\n"
        wearer = f"{CROWN} " + tr("{name} wears the crown", name=crown) + "\n" if crown else ""
        lines = (wearer, "$text-accent"), (warning, "$text-warning"), (here, "$text-primary")
        self.update(Content.assemble(*lines))
