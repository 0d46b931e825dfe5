"""The editor's form: everything about a level but its drawing."""

import math
import re
from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import Input, Static

from snake_tui.engine import AppleKind
from snake_tui.levels import LevelError
from snake_tui.levels.draft import Draft
from snake_tui.levels.drawing import MAX_HEIGHT, MAX_WIDTH
from snake_tui.levels.reader import FORMAT, MAX_NAME
from snake_tui.text import printable
from snake_tui.ui.screens.page import Page
from snake_tui.ui.styles import sheet
from snake_tui.ui.widgets.choice import Choice
from snake_tui.ui.widgets.form import Field, Form, Picker

_YES_OR_NO = {False: "no", True: "yes"}
_SIZES = {"width": MAX_WIDTH, "height": MAX_HEIGHT, "snake": MAX_WIDTH}

# By section, each field's label under its dotted key in a level file. Blank leaves a key out.
_COLUMNS = (
    {
        "Level": {
            "name": "Name",
            "width": "Width",
            "height": "Height",
            "snake": "Snake length",
            "tick_ms": "ms a move",
            "wrap": "Edges wrap",
            "reverse_key": "Opposite key",
            "tail": "Tail",
            "fill_wins": "Filling wins",
        },
        "Mission (blank for none)": {
            "mission.length": "Length",
            "mission.growth": "Growth",
            "mission.poison": "Poison",
            "mission.gates": "Gates",
            "mission.par_s": "Par (s)",
        },
    },
    {
        "Random apples (blank for none)": {
            "apples.count": "At once",
            "apples.min_growth": "Always growth",
            "apples.from_s": "From (s)",
            "apples.life_s": "Life (s)",
            "apples.refill": "Refill",
            **{f"apples.odds.{kind}": f"Odds: {kind}" for kind in AppleKind},
        },
        "Random gates (blank for none)": {"gates.from_s": "From (s)", "gates.life_s": "Life (s)"},
    },
)
_LABELS = {
    key: f"{section.partition(' (')[0]}, {label.lower()}"
    for column in _COLUMNS
    for section, labels in column.items()
    for key, label in labels.items()
}
_OPTIONS: dict[str, dict[Any, str]] = {
    "wrap": _YES_OR_NO,
    "fill_wins": _YES_OR_NO,
    "reverse_key": {"ignored": "ignored", "fatal": "fatal"},
    "tail": {"moves": "moves away", "solid": "solid"},
    "apples.refill": {"at-once": "at once", "on-expiry": "on expiry"},
}


class LevelForm(Page[None]):
    """Leaving applies the form. If it holds an error, leaving a second time drops it."""

    CSS_PATH = sheet("forms")
    AUTO_FOCUS = "Input"
    BINDINGS = [Binding("ctrl+s", "apply", "Apply", key_display="Ctrl+S")]
    heading = "Rules and size"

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
        self.fields = {key: _widget(key, _look_up(values, key)) for key in _LABELS}

    def content(self) -> ComposeResult:
        with Form(), Horizontal(id="columns"):
            for column in _COLUMNS:
                with Vertical():
                    for section, labels in column.items():
                        yield Static(section, classes="section")
                        yield from (Field(label, self.fields[key]) for key, label in labels.items())
        with Horizontal(id="verdict"):
            yield Choice("Apply", action="apply", id="apply")
            yield Static(id="error", markup=False)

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
            key = re.sub(r"^line \d+, ", "", error.place)
            message = f"{_LABELS.get(key, key.title())}: {error.cause}. Esc drops these changes."
            self.query_one("#error", Static).update(printable(message))
            self._refused = self._entries()
            if key in self.fields:
                self.fields[key].focus()
        else:
            self.close()

    def _entries(self) -> dict[str, object]:
        return {key: widget.value for key, widget in self.fields.items()}


def _widget(key: str, value: object) -> Input | Picker:
    if key in _OPTIONS:
        return Picker(_OPTIONS[key], next(iter(_OPTIONS[key])) if value is None else value)
    return Input("" if value is None else str(value), compact=True, max_length=MAX_NAME)


def _look_up(values: dict[str, Any], key: str) -> object:
    *tables, last = key.split(".")
    for table in tables:
        values = values.get(table, {})
    return values.get(last)


def _nested(entries: dict[str, object]) -> dict[str, Any]:
    values: dict[str, Any] = {"format": FORMAT}
    for key, entry in entries.items():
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
    if not values["apples"].get("count"):
        del values["apples"]
    return values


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
        raise LevelError(f"must be a whole number from 1 to {_SIZES[key]}", place=key)
    return value
