"""The editor's form: everything about a level but its drawing."""

import math
from typing import Any, NamedTuple

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.widget import Widget
from textual.widgets import Input, Label, Static

from snake_tui.engine.twists import TWISTS
from snake_tui.levels import LevelError
from snake_tui.levels.draft import Draft
from snake_tui.levels.drawing import MAX_HEIGHT, MAX_WIDTH
from snake_tui.levels.reader import FORMAT, MAX_NAME
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.kit.missions import CHALLENGES
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.form import Form, Labelled, Picker
from snake_tui.ui.kit.widgets.panel import titled
from snake_tui.ui.pages.page import Page

_YES_OR_NO = {False: tr_noop("no"), True: tr_noop("yes")}
_TWISTS = {"": tr_noop("none"), **{name: twist.title for name, twist in TWISTS.items()}}
_LABEL_COLUMNS, _ARROW_COLUMNS = 14, 2
_SIZES = {"width": MAX_WIDTH, "height": MAX_HEIGHT, "snake": MAX_WIDTH}


class _Section(NamedTuple):
    """A part of the form. `labels` has each field under its dotted key. Blank leaves a key out."""

    key: str
    title: str
    labels: dict[str, str]


_LEVEL = _Section(
    "",
    tr_noop("Level"),
    {
        "name": tr_noop("Name"),
        "width": tr_noop("Width"),
        "height": tr_noop("Height"),
        "snake": tr_noop("Snake length"),
        "tick_ms": tr_noop("ms a move"),
        "wrap": tr_noop("Edges wrap"),
        "reverse_key": tr_noop("Opposite key"),
        "tail": tr_noop("Tail"),
        "fill_wins": tr_noop("Win when full"),
        "sight": tr_noop("Sight in dark"),
        "patrol_ticks": tr_noop("Patrol beat"),
        "twists": tr_noop("Twist"),
        "second_twist": tr_noop("Second twist"),
    },
)
_MISSION = _Section(
    "mission",
    tr_noop("Mission"),
    {
        "mission.length": tr_noop("Length"),
        "mission.growth": tr_noop("Growth"),
        "mission.poison": tr_noop("Poison"),
        "mission.gates": tr_noop("Gates"),
        "mission.clear": tr_noop("Every apple"),
        "mission.survive_s": tr_noop("Survive (s)"),
        "mission.short": tr_noop("End length"),
        "mission.limit_s": tr_noop("Limit (s)"),
        "mission.par_s": tr_noop("Par (s)"),
    },
)
_APPLES = _Section(
    "apples",
    tr_noop("Random apples"),
    {
        "apples.count": tr_noop("At once"),
        "apples.min_growth": tr_noop("Always growth"),
        "apples.from_s": tr_noop("From (s)"),
        "apples.life_s": tr_noop("Life (s)"),
        "apples.refill": tr_noop("Refill"),
        "apples.odds.growth": tr_noop("Odds: growth"),
        "apples.odds.poison": tr_noop("Odds: poison"),
        "apples.odds.golden": tr_noop("Odds: golden"),
        "apples.odds.reverse": tr_noop("Odds: reverse"),
    },
)
_GATES = _Section(
    "gates",
    tr_noop("Random gates"),
    {"gates.from_s": tr_noop("From (s)"), "gates.life_s": tr_noop("Life (s)")},
)
_CHALLENGE = _Section(
    "challenge",
    tr_noop("Challenge"),
    {"challenge.kind": tr_noop("Kind"), "challenge.most": tr_noop("At most")},
)
_PANELS = {"level": (_LEVEL,), "supplies": (_APPLES, _GATES), "mission": (_MISSION, _CHALLENGE)}
_SECTION_OF = {key: part for panel in _PANELS.values() for part in panel for key in part.labels}
_OPTIONS: dict[str, dict[Any, str]] = {
    "twists": _TWISTS,
    "second_twist": _TWISTS,
    "challenge.kind": {"": tr_noop("none"), **{str(kind): CHALLENGES[kind] for kind in CHALLENGES}},
    "wrap": _YES_OR_NO,
    "fill_wins": _YES_OR_NO,
    "mission.clear": _YES_OR_NO,
    "reverse_key": {"ignored": tr_noop("ignored"), "fatal": tr_noop("fatal")},
    "tail": {"moves": tr_noop("moves away"), "solid": tr_noop("solid")},
    "apples.refill": {"at-once": tr_noop("at once"), "on-expiry": tr_noop("on expiry")},
}


class _Field(Labelled):
    """A field whose label gives way, where its value needs the room."""

    def __init__(self, label: str, widget: Widget, value_columns: int) -> None:
        super().__init__(label, widget)
        self._value_columns = value_columns

    def on_resize(self) -> None:
        room = self.size.width - self._value_columns
        for label in self.query_children(Label):
            label.styles.width = max(0, min(_LABEL_COLUMNS, room))


class LevelForm(Page[None]):
    """The rules of a level. Leaving applies them; after an error, leaving again drops them."""

    CSS_PATH = sheets("kit/form", "editor")
    AUTO_FOCUS = "Input"
    BINDINGS = [Binding("ctrl+s", "apply", tr_noop("Apply"), key_display="Ctrl+S")]
    heading = tr_noop("Rules and size")

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self._refused: dict[str, object] | None = None
        width, height = draft.size
        values = {
            **draft.state.values,
            "width": width,
            "height": height,
            "snake": draft.state.length,
        }
        twists = [*draft.state.values.get("twists", ()), "", ""]
        values |= {"twists": twists[0], "second_twist": twists[1]}
        for kind, most in draft.state.values.get("challenge", {}).items():
            values["challenge"] = {"kind": kind, "most": most}
        self._error = titled(Static(id="refusal", markup=False), tr("Problems"))
        self._error.display = False
        self.fields = {key: _widget(key, _look_up(values, key)) for key in _SECTION_OF}

    def beside_heading(self) -> ComposeResult:
        yield Static(tr("A blank field means none"), classes="note")

    def content(self) -> ComposeResult:
        with Form(classes="row"):
            for name, sections in _PANELS.items():
                with titled(Vertical(classes=f"-{name}"), tr(sections[0].title)):
                    for section in sections:
                        if section is not sections[0]:
                            yield Static(tr(section.title), classes="section")
                        for key, label in section.labels.items():
                            yield _Field(tr(label), self.fields[key], _widest_value(key))
        yield self._error

    def on_input_submitted(self) -> None:
        self.action_apply()

    def action_back(self) -> None:
        if self._refused == self._entries():
            self.close()
        else:
            self.action_apply()

    def action_apply(self) -> None:
        try:
            values = _nested(self._entries())
            width, height, length = (_size(values, key) for key in _SIZES)
            self._draft.configure(values, (width, height), length)
        except LevelError as error:
            key = error.key
            if key.startswith("challenge.") and key not in self.fields:
                key = "challenge.most"  # A file has that number under the name of its kind.
            message = tr_noop("{field}: {cause}. Esc drops these changes.")
            self._error.update(printable(tr(message, field=_field_name(key), cause=error.cause)))
            self._error.display = True
            self._refused = self._entries()
            if key in self.fields:
                self.fields[key].focus()
        else:
            self.close()

    def _entries(self) -> dict[str, object]:
        return {key: widget.value for key, widget in self.fields.items()}


def _field_name(key: str) -> str:
    """An error may also be about a whole section, or about the size."""
    if section := _SECTION_OF.get(key):
        return f"{tr(section.title)}, {tr(section.labels[key]).lower()}"
    titles = {section.key: section.title for section in _SECTION_OF.values()}
    title = titles.get(key.partition(".")[0])
    return tr(title) if title else tr("Size")


def _widget(key: str, value: object) -> Input | Picker:
    if key in _OPTIONS:
        labels = {option: tr(label) for option, label in _OPTIONS[key].items()}
        return Picker(labels, next(iter(labels)) if value is None else value)
    return Input("" if value is None else str(value), compact=True, max_length=MAX_NAME)


def _widest_value(key: str) -> int:
    options = _OPTIONS.get(key, {}).values()
    return max((cell_len(tr(option)) + _ARROW_COLUMNS for option in options), default=0)


def _look_up(values: dict[str, Any], key: str) -> object:
    *tables, last = key.split(".")
    for table in tables:
        values = values.get(table, {})
    return values.get(last)


def _nested(entries: dict[str, object]) -> dict[str, Any]:
    values: dict[str, Any] = {"format": FORMAT}
    for key, entry in entries.items():
        if key == "mission.clear" and not entry:
            continue
        if isinstance(entry, str) and key not in _OPTIONS:
            text = printable(entry).strip()
            if not text:
                continue
            entry = text if key == "name" else _number(text)
        *tables, last = key.split(".")
        table = values
        for name in tables:
            table = table.setdefault(name, {})
        table[last] = entry
    values["twists"] = [name for name in (values["twists"], values.pop("second_twist")) if name]
    if challenge := _challenge(**values.pop("challenge")):
        values["challenge"] = challenge
    if not values["apples"].get("count"):
        del values["apples"]
    return values


def _challenge(kind: str, most: object = None) -> dict[str, object]:
    """Half of one is refused, so that nothing that was entered is dropped unseen."""
    if kind and most is None:
        raise LevelError(tr("give a number, or set the kind to none"), key="challenge.most")
    if not kind and most is not None:
        raise LevelError(tr("choose one, or clear the number"), key="challenge.kind")
    return {kind: most} if kind else {}


def _number(text: str) -> object:
    """The number, or else the text, which the level reader will refuse in its own words."""
    for parse in (int, float):
        try:
            number = parse(text)
        except ValueError:
            continue
        if math.isfinite(number):
            return number
    return text


def _size(values: dict[str, Any], key: str) -> int:
    value = values.pop(key, None)
    if not isinstance(value, int) or not 1 <= value <= _SIZES[key]:
        raise LevelError(tr("must be a whole number from 1 to {most}", most=_SIZES[key]), key=key)
    return value
