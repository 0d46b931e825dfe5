"""A server's rooms, and for its host the invitation to send to friends."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from snake_tui.engine.party import PARTY
from snake_tui.levels import arenas
from snake_tui.levels.daily import today
from snake_tui.runs.modes.daily import DAILY
from snake_tui.runs.tables import TableKey
from snake_tui.server import hosting
from snake_tui.server.link import Link
from snake_tui.server.messages import Invitation, RoomChoice, RoomSummary
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.kit import words
from snake_tui.ui.kit.context import Context
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.company import Company
from snake_tui.ui.kit.widgets.menu import Menu
from snake_tui.ui.kit.widgets.panel import titled
from snake_tui.ui.look import snakes
from snake_tui.ui.pages.dialog import Dialog
from snake_tui.ui.pages.page import Page
from snake_tui.ui.versus.preview import ArenaPreview
from snake_tui.ui.versus.room import built_in_arena

NAME_COLUMNS, SEATS = 17, max(PARTY.settings.snakes)


async def open_rooms(context: Context) -> "RoomsScreen | None":
    return RoomsScreen(context.link, context.settings.arena) if context.link else None


async def invite(context: Context, arena: str) -> "RoomsScreen":
    if not (link := context.link):
        async with context.waits.track():
            link = await hosting.start_server(context.settings.name)
        context.follow(link, then=lambda: context.inform(tr("The server has stopped.")))
    return RoomsScreen(link, arena)


class _Line(NamedTuple):
    name: str
    about: str
    act: Callable[[], object]
    room: RoomSummary | None = None


class RoomsScreen(Page[None]):
    """A server's rooms.

    While a host is here and no room is open, they are seated in one that waits for a friend.
    """

    CSS_PATH = sheets("versus")
    AUTO_FOCUS = "Menu"
    BINDINGS = [
        bind("v", "watch", tr_noop("Watch")),
        bind("c", "copy", tr_noop("Copy the invitation")),
    ]
    heading = tr_noop("Versus")

    def __init__(self, link: Link, arena: str) -> None:
        super().__init__()
        self._link, self._arena = link, built_in_arena(arena)
        self._menu, self._picture, self._lines = Menu(), ArenaPreview(), list[_Line]()
        self._shown: object = None

    def content(self) -> ComposeResult:
        if self._link.is_host:
            yield titled(Static(id="invitation"), tr("Invitation"))
        with Horizontal(classes="row"):
            yield titled(Vertical(Company(), self._menu, id="room-list"), tr("Rooms"))
            yield self._picture

    def on_mount(self) -> None:
        self.context.link_changed.subscribe(self, lambda _: self._follow(), immediate=True)

    def on_screen_resume(self) -> None:
        self._shown = None
        self._follow()

    def on_screen_suspend(self) -> None:
        """A host who is looking elsewhere must not be in a match that starts."""
        if not self._link.progress:
            self._link.move(None)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        is_on_room = bool(self._chosen and self._chosen.room)
        return {"watch": is_on_room, "copy": self._link.is_host}.get(action, True)

    def action_back(self) -> None:
        self._link.move(None)
        self.close()

    def action_watch(self) -> None:
        if room := self._chosen and self._chosen.room:
            self._link.move(RoomChoice(room.arena, room.number, watches=True))

    def action_copy(self) -> None:
        """Copy the invitation. It is not saved to a file as well, as it has the password."""
        if invitation := self._link.welcome.invitation:
            self.context.copy(_worded(invitation).plain)
            copied = tr("Copied, if your terminal allows that.")
            self.context.inform(f"{copied} {tr(words.COPYING_BY_HAND)}")

    def on_option_list_option_selected(self, event: Menu.OptionSelected) -> None:
        if self.is_active and (line := self._chosen):
            line.act()

    def on_option_list_option_highlighted(self) -> None:
        arena = self._chosen.room.arena if self._chosen and self._chosen.room else self._arena
        world = PARTY.open_round(arenas.arena(arena), SEATS, 0, 0)
        self._picture.show(world, snakes.for_seats([""] * SEATS))
        self.refresh_bindings()

    @property
    def _chosen(self) -> _Line | None:
        return None if self._menu.highlighted is None else self._lines[self._menu.highlighted]

    def _follow(self) -> None:
        link = self._link
        if not self.is_active:
            return
        if self.context.link is not link:
            self.close()
        elif link.progress:
            self.go(routes.ROOM())
        elif self._shown != (link.welcome, link.presence):
            self._shown = link.welcome, link.presence
            if link.is_host and link.presence.people and not link.presence.rooms:
                link.move(RoomChoice(self._arena, waits=True))
            self._show()

    def _show(self) -> None:
        if invitation := self._link.welcome.invitation:
            hint = tr("You are seated. Friends pick Versus, then Quick match.")
            is_seated = any(
                self._link.welcome.name in room.people for room in self._link.presence.rooms
            )
            note = Content.styled(hint if is_seated else "", "$text-muted")
            text = Content.assemble(_worded(invitation), "\n", note)
            self.query_one("#invitation", Static).update(text)
        before, self._lines = self._chosen, self._list()
        self._menu.set_options(
            Content.assemble((words.fitted(line.name, NAME_COLUMNS), "bold"), " ", line.about)
            for line in self._lines
        )
        names = [line.name for line in self._lines]
        self._menu.highlighted = names.index(before.name) if before and before.name in names else 0

    def _list(self) -> list[_Line]:
        move, go = self._link.move, self.go
        rooms = [
            _Line(
                f"{room.number} {tr(arenas.ARENAS[room.arena])}",
                ("" if room.free_seats else tr("Full:") + " ") + ", ".join(room.people),
                partial(move, RoomChoice(room.arena, room.number)),
                room,
            )
            for room in self._link.presence.rooms
        ]
        last = _Line(tr("At this keyboard"), tr("A match of your own"), partial(go, routes.LOBBY()))
        stop = _Line(tr("Stop hosting"), tr("Ends everybody's game"), self._ask_to_stop)
        return [
            _Line(
                tr("Quick match"),
                tr("Against whoever is here"),
                partial(move, RoomChoice(self._arena)),
            ),
            *rooms,
            _Line(tr("The Pit"), tr("With whoever is here"), partial(go, routes.PIT())),
            _Line(tr("Open a room"), tr("In an arena of your choice"), self._choose_arena),
            _Line(tr("Tables"), tr("Everybody's best runs"), self._open_tables),
            stop if self._link.is_host else last,
        ]

    def _open_tables(self) -> None:
        self.go(routes.RECORDS(TableKey.of(DAILY.setup(today()), self.context.settings.speed), ""))

    def _choose_arena(self) -> None:
        def open_room(arena: str | None) -> None:
            if arena:
                self._arena = arena
                self._link.move(RoomChoice(arena, is_new=True))

        numbered = enumerate(arenas.ARENAS.items(), 1)
        choices = {key: (tr(name), str(number)) for number, (key, name) in numbered}
        self.open(Dialog(tr("Arena"), choices=choices), open_room)

    def _ask_to_stop(self) -> None:
        choices = {False: (tr("Keep hosting"), "n"), True: (tr("Stop hosting"), "y")}
        dialog = Dialog(tr("Stop hosting"), [tr("Your guests' runs are saved first.")], choices)
        self.open(dialog, lambda is_sure: self._link.close() if is_sure else None)


def _worded(invitation: Invitation) -> Content:
    rows = {
        tr("Friends type"): invitation.command,
        tr("Or at"): ", ".join(invitation.other_addresses),
        tr("Password"): invitation.password,
        tr("Fingerprint"): invitation.fingerprint,
    }
    lines = (
        Content.assemble(words.left(name, 14), (value, "bold"))
        for name, value in rows.items()
        if value
    )
    return Content("\n").join(lines)
