"""The lobby: who plays, by which rules, and where."""

from collections.abc import Mapping, Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import Input, Static

from snake_tui.engine import Level
from snake_tui.engine.battlesnake import STANDARD
from snake_tui.engine.party import PARTY
from snake_tui.engine.world import Ruleset
from snake_tui.errors import InputError
from snake_tui.levels import arenas
from snake_tui.matches.lineup import RULES, Lineup, SeatKind, parse_seats, split_seat
from snake_tui.matches.match import MatchOptions
from snake_tui.matches.titles import RIVALS, rules_title
from snake_tui.runs import setup
from snake_tui.server.hosting import CAN_HOST
from snake_tui.storage.shelf import level_files, level_or_error
from snake_tui.system import guest
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.kit.context import Context
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.form import Form, Labelled, Picker
from snake_tui.ui.kit.widgets.lines import DIM, Lines
from snake_tui.ui.kit.widgets.menu import Choice
from snake_tui.ui.kit.widgets.panel import retitle, titled
from snake_tui.ui.kit.words import shortened
from snake_tui.ui.look import snakes
from snake_tui.ui.pages.page import Page
from snake_tui.ui.versus.controls import Controls
from snake_tui.ui.versus.preview import ArenaPreview
from snake_tui.ui.versus.seat_keys import KeysScreen

MOST_OWN_LEVELS = 60
SEATS = max(PARTY.settings.snakes)
NOBODY = ""


async def open_lobby(context: Context) -> "LobbyScreen":
    def read() -> dict[str, Level]:
        shelf = context.places.levels
        own = {name: level_or_error(shelf / name) for name in level_files(shelf)[:MOST_OWN_LEVELS]}
        return {name: arenas.arena(name) for name in arenas.ARENAS} | {
            f"file:{name}": arenas.as_arena(level)
            for name, level in own.items()
            if isinstance(level, Level)
        }

    return LobbyScreen(await context.in_thread(read))


class LobbyScreen(Page[None]):
    CSS_PATH = sheets("kit/form", "versus")
    DEFAULT_CLASSES = "-form"
    AUTO_FOCUS = "#start"
    BINDINGS = [Binding("ctrl+s", "start", tr_noop("Start"), key_display="Ctrl+S")]
    heading = tr_noop("Versus")

    def __init__(self, levels: Mapping[str, Level]) -> None:
        super().__init__()
        settings, self._levels = self.context.settings, levels
        self._rows = [_row(text) for text in (*settings.lineup, *[""] * SEATS)[:SEATS]]
        self._rules = Picker(
            {
                name: ("Battlesnake: " if rules.is_battlesnake else "") + rules_title(name)
                for name, rules in RULES.items()
            },
            settings.match_rules if settings.match_rules in RULES else PARTY.name,
        )
        names = {
            key: tr(arenas.ARENAS[key]) if key in arenas.ARENAS else level.name
            for key, level in levels.items()
        }
        self._arena = Picker(
            names, settings.arena if settings.arena in names else next(iter(names))
        )
        self._were_rules_changed = False
        self._form, self._picture = titled(Form(id="lineup"), tr("Match")), ArenaPreview()
        self._introductions = [Lines(classes="introduction") for _ in self._rows]

    def content(self) -> ComposeResult:
        with Horizontal(classes="row"):
            with self._form:
                yield Choice("► " + tr("Start the match"), id="start", action="start")
                for number, row in enumerate(self._rows):
                    yield Labelled(tr("Snake {number}", number=number + 1), *row)
                    yield self._introductions[number]
                yield Labelled(tr("Rules"), self._rules)
                yield Labelled(tr("Arena"), self._arena)
                yield Labelled(tr("Keys"), Choice(tr("Change the keys"), action="keys"))
                if CAN_HOST and not guest.is_on():
                    yield Labelled(
                        tr("Invite"), Choice(tr("Friends join with ssh"), action="invite")
                    )
                yield Static(id="error", markup=False)
            yield self._picture

    @property
    def _ruleset(self) -> Ruleset:
        return RULES[str(self._rules.value)]

    def on_select_changed(self, event: Picker.Changed) -> None:
        """A bot cannot play by party rules. They come back as soon as it has gone."""
        has_bot = any(picker.value is SeatKind.BOT for picker, _ in self._rows)
        if event.select is self._rules:
            self._were_rules_changed &= event.value == STANDARD.name
        elif has_bot and not self._ruleset.is_battlesnake:
            self._rules.value, self._were_rules_changed = STANDARD.name, True
        elif self._were_rules_changed and not has_bot:
            self._rules.value, self._were_rules_changed = PARTY.name, False
        note = tr("Bots need Battlesnake rules.") if self._were_rules_changed else ""
        retitle(self._form, tr("Match"), note)
        self._preview()

    def on_input_changed(self) -> None:
        self._preview()

    def on_input_submitted(self) -> None:
        self.action_start()

    def action_keys(self) -> None:
        self.open(KeysScreen(), lambda _: self._preview())

    def action_invite(self) -> None:
        self.go(routes.INVITE(str(self._arena.value)))

    def action_start(self) -> None:
        if lineup := self._preview():
            seats = tuple(_stored(*row) for row in self._rows if row[0].value)
            self.context.change_settings(
                lineup=seats, match_rules=self._rules.value, arena=self._arena.value
            )
            self.go(routes.MATCH(lineup, MatchOptions()))

    def _preview(self) -> Lineup | None:
        for (picker, entry), introduction in zip(self._rows, self._introductions, strict=True):
            introduction.show_lines([])
            entry.display = picker.value in (SeatKind.HUMAN, SeatKind.BOT)
            entry.placeholder = (
                "http://127.0.0.1:8000" if picker.value is SeatKind.BOT else tr("Name")
            )
        self._arena.disabled = self._ruleset.is_battlesnake
        reason = self.query_one("#error", Static)
        try:
            lineup = self._lineup()
        except InputError as error:
            reason.update(printable(str(error)))
            reason.display = True
            return None
        reason.display = False
        looks = snakes.for_seats([seat.kind for seat in lineup.seats])
        self._picture.show(lineup.open_round(0), looks)
        self._introduce(lineup, looks)
        return lineup

    def _introduce(self, lineup: Lineup, looks: Sequence[str]) -> None:
        """Show each seat's snake under it, and how it is steered."""
        keys, skin = Controls(lineup.people, self.context.settings).names, self.context.skin
        taken = [
            intro
            for intro, row in zip(self._introductions, self._rows, strict=True)
            if row[0].value
        ]
        for number, (widget, seat) in enumerate(zip(taken, lineup.seats, strict=True)):
            about = tr(RIVALS[seat.kind].habit) if seat.kind in RIVALS else seat.title
            if number in keys:
                about = tr(
                    "{name} steers with {keys}", name=shortened(seat.title, 14), keys=keys[number]
                )
            snake = skin.snake_sample(looks[number], number + 1)
            widget.show_lines([(*snake, (f" {about}", DIM))])

    def _lineup(self) -> Lineup:
        texts, own_name = [], self.context.settings.name
        for picker, entry in self._rows:
            if picker.value is SeatKind.BOT and not entry.value:
                raise InputError(tr("Type the bot's URL."))
            if picker.value is SeatKind.BOT:
                texts.append(entry.value)
            elif picker.value is SeatKind.HUMAN:
                texts.append(f"{_plain_name(entry.value) or _plain_name(own_name)}=human")
            elif picker.value:
                texts.append(str(picker.value))
        rules, level = self._ruleset, self._levels[str(self._arena.value)]
        if rules.is_battlesnake:
            level = arenas.official_board(arenas.OFFICIAL_SIZE, wrap=rules.settings.wraps)
        return Lineup(rules, level, parse_seats(texts), setup.new_seed()).checked()


def _row(stored: str) -> tuple[Picker, Input]:
    name, what = split_seat(stored)
    rivals = {key: f"{tr(rival.name)} ({tr(rival.strength)})" for key, rival in RIVALS.items()}
    kinds = {
        NOBODY: tr("nobody"),
        SeatKind.HUMAN: tr("Person"),
        **rivals,
        SeatKind.BOT: tr("Bot at URL"),
    }
    kind = next((kind for kind in kinds if kind == what), SeatKind.BOT)
    if guest.is_on():  # Nor may a guest see an address that the owner left here.
        del kinds[SeatKind.BOT]
        kind, name = (NOBODY, "") if kind is SeatKind.BOT else (kind, name)
    picker = Picker(kinds, kind)
    return picker, Input(stored if kind is SeatKind.BOT else name, compact=True, max_length=500)


def _stored(picker: Picker, entry: Input) -> str:
    if picker.value is SeatKind.BOT:
        return entry.value
    name = _plain_name(entry.value) if picker.value is SeatKind.HUMAN else ""
    return f"{name}={picker.value}" if name else str(picker.value)


def _plain_name(text: str) -> str:
    return printable(text).replace("=", " ").replace("://", " ").strip()
