"""The time that earns a built-in stage's medal: the autopilot's median over 21 seeds.

`python -m tests.benchmarks.worlds medals` writes the file. Playing them here would take minutes.
"""

import json
from functools import cache
from pathlib import Path

FILE = Path(__file__).parent / "stages" / "autopilot-times.json"


@cache
def _times() -> dict[str, list[int]]:
    times: dict[str, list[int]] = json.loads(FILE.read_text(encoding="utf-8"))
    return times


def autopilot_ms(pack: str, stage: int) -> int | None:
    return dict(enumerate(_times().get(pack, ()), 1)).get(stage)


def earns_medal(pack: str, stage: int, time_ms: int) -> bool:
    """A tie counts, as on some stages no way is quicker than the autopilot's."""
    return time_ms <= (autopilot_ms(pack, stage) or 0)
