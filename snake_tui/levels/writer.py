"""Our own level format, from a `Level` to TOML text."""

import json
from collections.abc import Sequence
from typing import Any

from snake_tui.engine import Level
from snake_tui.levels.drawing import draw_map
from snake_tui.levels.reader import GOAL_KEYS, least_format


def dump_level(level: Level) -> str:
    """The text of a level file that reads back as this level."""
    return dump_values(level_values(level), draw_map(level))


def dump_values(values: dict[str, Any], rows: Sequence[str]) -> str:
    top, tables = [], []
    for key, value in values.items():
        if isinstance(value, dict):
            tables += ["", f"[{key}]", *(f"{name} = {_toml(item)}" for name, item in value.items())]
        else:
            top.append(f"{key} = {_toml(value)}")
    return "\n".join([*top, 'map = """', *rows, '"""', *tables, ""])


def level_values(level: Level) -> dict[str, Any]:
    """Everything but the map, under the keys of the file."""
    values: dict[str, Any] = {
        "format": least_format(level),
        "name": level.name,
        "tick_ms": level.tick_ms,
        "wrap": level.wrap,
        "reverse_key": "fatal" if level.reverse_is_fatal else "ignored",
        "tail": "solid" if level.solid_tail else "moves",
        "fill_wins": level.fill_wins,
    }
    if level.twists:
        values["twists"] = list(level.twists)
    if level.sight:
        values["sight"] = level.sight
    if level.patrols:
        values["patrol_ticks"] = level.patrols[0].beat
    if apples := level.apples:
        values["apples"] = {
            "count": apples.count,
            "min_growth": apples.min_growth,
            **_seconds(from_s=apples.from_ms, life_s=apples.life_ms),
            "refill": "at-once" if apples.refill_at_once else "on-expiry",
            "odds": {kind.value: weight for kind, weight in apples.odds},
        }
    if gates := level.gates:
        values["gates"] = _seconds(from_s=gates.from_ms, life_s=gates.life_ms)
    if mission := level.mission:
        keys = (*GOAL_KEYS, "clear", "short")
        goals = {key: getattr(mission, key) for key in keys if getattr(mission, key)}
        times = _seconds(
            survive_s=mission.survive_ms, limit_s=mission.limit_ms, par_s=mission.par_ms
        )
        values["mission"] = goals | times
        if mission.challenge:
            values["challenge"] = {mission.challenge.kind.value: mission.challenge.most}
    return values


def _seconds(**times_ms: int | None) -> dict[str, float]:
    return {
        key: ms / 1000 if ms % 1000 else ms // 1000
        for key, ms in times_ms.items()
        if ms is not None
    }


def _toml(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_toml(item)}" for key, item in value.items()) + " }"
    # JSON's strings, numbers, booleans and lists are also TOML's.
    return json.dumps(value, ensure_ascii=False)
