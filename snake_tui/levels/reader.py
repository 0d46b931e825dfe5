"""Our own level format, from TOML text to a `Level`."""

from dataclasses import replace
from typing import Any

from snake_tui.engine import AppleKind, AppleRules, GateRules, Level, Mission
from snake_tui.engine.missions import MOVE_CHALLENGES, Challenge, ChallengeKind
from snake_tui.errors import InputError
from snake_tui.levels.drawing import LEGEND, map_rows, read_map
from snake_tui.levels.things import THINGS, USUAL_BEAT
from snake_tui.levels.toml_table import MAX_SECONDS, TomlTable
from snake_tui.levels.twist_names import chosen_twists
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop

FORMAT = 4
MAX_NAME = 80
MIN_TICK_MS, MAX_TICK_MS = 1, 10_000
MAX_COUNT = 1_000
MAX_GOAL = 1_000_000

TOP_KEYS = (
    *("format", "name", "tick_ms", "wrap", "reverse_key", "tail", "fill_wins", "map"),
    *("apples", "gates", "mission"),
)
TOP_KEYS_OF_2 = ("sight", "patrol_ticks", "challenge")
MISSION_KEYS_OF_2 = ("clear", "survive_s", "short", "limit_s")
APPLE_KEYS = ("count", "min_growth", "from_s", "life_s", "refill", "odds")
GATE_KEYS = ("from_s", "life_s")
GOAL_KEYS = ("length", "growth", "poison", "gates")


def read_level(text: str) -> Level:
    top = TomlTable.parse(text)
    # Before the keys: a newer format may well have keys that this one lacks.
    if "format" in top and (found := top.integer("format", None, 1, 10**9)) > FORMAT:
        cause = tr_noop("this is format {found}; this snake-tui reads format {known}")
        raise top.error("format", tr(cause, found=found, known=FORMAT))
    top.allow_only((*TOP_KEYS, *TOP_KEYS_OF_2, "twists"))
    version = top.integer("format", None, 1, FORMAT)

    name = printable(top.text("name")).strip()
    if not 1 <= len(name) <= MAX_NAME:
        raise top.error("name", tr("must have from 1 to {most} characters", most=MAX_NAME))
    drawing = top.text("map")
    rows = map_rows(drawing, _first_map_line(text, drawing, top))
    level = read_map(rows, name, LEGEND if version == 1 else LEGEND + THINGS)
    if level.drawn_gates and "gates" in top:
        raise top.error("gates", tr("a map with its own gates (G) cannot have random gates too"))
    beat = top.integer("patrol_ticks", USUAL_BEAT, 1, 100)
    level = replace(
        level,
        tick_ms=top.integer("tick_ms", level.tick_ms, MIN_TICK_MS, MAX_TICK_MS),
        wrap=top.flag("wrap", level.wrap),
        reverse_is_fatal=top.choice("reverse_key", ("ignored", "fatal")) == "fatal",
        solid_tail=top.choice("tail", ("moves", "solid")) == "solid",
        fill_wins=top.flag("fill_wins", level.fill_wins),
        apples=_apples(top),
        gates=_gates(top),
        mission=_mission(top, level),
        patrols=tuple(patrol._replace(beat=beat) for patrol in level.patrols),
        sight=top.integer("sight", None, 3, 30) if "sight" in top else None,
        twists=_twists(top),
    )
    if version < (needed := least_format(level)):
        raise top.error("format", tr("this level has keys that need format = {n}", n=needed))
    return level


def least_format(level: Level) -> int:
    """The oldest format that can hold a level.

    Levels are written in it, as a score table's key is a hash of its level's text.
    """
    if level.twists:
        return 4
    challenge = level.mission.challenge if level.mission else None
    if challenge and challenge.kind in MOVE_CHALLENGES:
        return 3
    return 2 if level.is_extended else 1


def _first_map_line(text: str, drawing: str, top: TomlTable) -> int:
    """The line on which the map starts, or 0 for one written with escapes."""
    key_line = top.line_of("map")
    offset = sum(len(line) + 1 for line in text.split("\n", key_line)[: key_line - 1])
    start = text.find(drawing, offset) if key_line else -1
    return text.count("\n", 0, start) + 1 if start >= 0 else 0


def _twists(top: TomlTable) -> tuple[str, ...]:
    names = top.texts("twists")
    try:
        return chosen_twists(names)
    except InputError as error:
        raise top.error("twists", error.cause) from None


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


def _mission(top: TomlTable, level: Level) -> Mission | None:
    table = top.table("mission", (*GOAL_KEYS, "par_s", *MISSION_KEYS_OF_2))
    challenge = _challenge(top)
    if table is None and not (level.exit or level.numbered):
        if challenge:
            raise top.error("challenge", tr("a challenge needs a mission"))
        return None
    if table is None:
        return Mission(challenge=challenge)

    def time(key: str) -> int | None:
        return table.milliseconds(key, 0, 0.001) if key in table else None

    goals: dict[str, Any] = {key: table.integer(key, 0, 0, MAX_GOAL) for key in GOAL_KEYS}
    mission = Mission(
        **goals,
        par_ms=time("par_s"),
        clear=table.flag("clear", False),
        survive_ms=1000 * table.integer("survive_s", 0, 0, MAX_SECONDS) or None,
        short=table.integer("short", 0, 0, MAX_GOAL),
        limit_ms=time("limit_s"),
        challenge=challenge,
    )
    has_food = any(not kind.is_harmful for _, kind in level.drawn_apples)
    on_the_map = level.exit or level.numbered
    others = mission.clear and has_food, mission.survive_ms, mission.short, on_the_map
    if not any((*goals.values(), *others)):
        keys = ", ".join((*GOAL_KEYS, *MISSION_KEYS_OF_2[:3]))
        raise top.error("mission", tr("a mission needs a goal: {keys}", keys=keys))
    return mission


def _challenge(top: TomlTable) -> Challenge | None:
    table = top.table("challenge", list(ChallengeKind))
    if table is None:
        return None
    kinds = [kind for kind in ChallengeKind if kind in table]
    if len(kinds) != 1:
        raise top.error(
            "challenge", tr("it needs just one of {keys}", keys=", ".join(ChallengeKind))
        )
    return Challenge(kinds[0], table.integer(kinds[0].value, None, 0, MAX_GOAL))
