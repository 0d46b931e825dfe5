"""Our own level format, from TOML text to a `Level`."""

from dataclasses import replace

from snake_tui.engine import AppleKind, AppleRules, GateRules, Level, Mission
from snake_tui.levels.drawing import map_rows, read_map
from snake_tui.levels.toml_table import TomlTable
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop

FORMAT = 1
MAX_NAME = 80
MIN_TICK_MS, MAX_TICK_MS = 1, 10_000
MAX_COUNT = 1_000
MAX_GOAL = 1_000_000

TOP_KEYS = (
    *("format", "name", "tick_ms", "wrap", "reverse_key", "tail", "fill_wins", "map"),
    *("apples", "gates", "mission"),
)
APPLE_KEYS = ("count", "min_growth", "from_s", "life_s", "refill", "odds")
GATE_KEYS = ("from_s", "life_s")
GOAL_KEYS = ("length", "growth", "poison", "gates")


def read_level(text: str) -> Level:
    top = TomlTable.parse(text)
    # Before the keys: a newer format may well have keys that this one lacks.
    if "format" in top and (found := top.integer("format", None, 1, 10**9)) > FORMAT:
        cause = tr_noop("this is format {found}; this snake-tui reads format {known}")
        raise top.error("format", tr(cause, found=found, known=FORMAT))
    top.allow_only(TOP_KEYS)
    top.integer("format", None, 1, FORMAT)

    name = printable(top.text("name")).strip()
    if not 1 <= len(name) <= MAX_NAME:
        raise top.error("name", tr("must have from 1 to {most} characters", most=MAX_NAME))
    drawing = top.text("map")
    level = read_map(map_rows(drawing, _first_map_line(text, drawing, top)), name)
    if level.drawn_gates and "gates" in top:
        raise top.error("gates", tr("a map with its own gates (G) cannot have random gates too"))
    return replace(
        level,
        tick_ms=top.integer("tick_ms", level.tick_ms, MIN_TICK_MS, MAX_TICK_MS),
        wrap=top.flag("wrap", level.wrap),
        reverse_is_fatal=top.choice("reverse_key", ("ignored", "fatal")) == "fatal",
        solid_tail=top.choice("tail", ("moves", "solid")) == "solid",
        fill_wins=top.flag("fill_wins", level.fill_wins),
        apples=_apples(top),
        gates=_gates(top),
        mission=_mission(top),
    )


def _first_map_line(text: str, drawing: str, top: TomlTable) -> int:
    """The line on which the map starts, or 0 for one written with escapes."""
    key_line = top.line_of("map")
    offset = sum(len(line) + 1 for line in text.split("\n", key_line)[: key_line - 1])
    start = text.find(drawing, offset) if key_line else -1
    return text.count("\n", 0, start) + 1 if start >= 0 else 0


def _apples(top: TomlTable) -> AppleRules | None:
    table = top.table("apples", APPLE_KEYS)
    if table is None:
        return None
    count = table.integer("count", 1, 1, MAX_COUNT)
    rules = AppleRules(
        count=count,
        min_growth=table.integer("min_growth", 0, 0, count),
        from_ms=table.milliseconds("from_s", 0, 0),
        life_ms=table.milliseconds("life_s", 0, 0.001) if "life_s" in table else None,
        refill_at_once=table.choice("refill", ("at-once", "on-expiry")) == "at-once",
    )
    odds = table.table("odds", list(AppleKind))
    if odds is None:
        return rules
    weights = [(kind, odds.number(kind, 0, 0, 1_000_000)) for kind in AppleKind]
    if not any(weight for _, weight in weights):
        raise table.error("odds", tr("at least one kind needs odds above 0"))
    return replace(rules, odds=tuple((kind, weight) for kind, weight in weights if weight))


def _gates(top: TomlTable) -> GateRules | None:
    table = top.table("gates", GATE_KEYS)
    if table is None:
        return None
    return GateRules(
        from_ms=table.milliseconds("from_s", 0, 0), life_ms=table.milliseconds("life_s", 10, 0.001)
    )


def _mission(top: TomlTable) -> Mission | None:
    table = top.table("mission", (*GOAL_KEYS, "par_s"))
    if table is None:
        return None
    goals = {key: table.integer(key, 0, 0, MAX_GOAL) for key in GOAL_KEYS}
    if not any(goals.values()):
        raise top.error("mission", tr("a mission needs a goal: {keys}", keys=", ".join(GOAL_KEYS)))
    par_ms = table.milliseconds("par_s", 0, 0.001) if "par_s" in table else None
    return Mission(**goals, par_ms=par_ms)
