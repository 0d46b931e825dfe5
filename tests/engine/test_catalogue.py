"""What fixed seeds produce. If this changes, stored runs no longer replay: see RULES_VERSION."""

from datetime import date

from snake_tui.engine import Game
from snake_tui.levels import builtin, load_level
from snake_tui.levels.daily import daily_level, daily_seed
from snake_tui.levels.drawing import draw_map
from tests.helpers import FIXTURES, play


def catalogue():
    levels = [builtin.original(), builtin.classic(), load_level(FIXTURES / "level-1.toml")]
    for level in levels:
        for seed in (0, 1, 2026):
            yield f"{level.name}, seed {seed}"
            game, before = Game(level, seed=seed), None
            while game.tick < 400 and game.status == "playing":
                things = [f"{apple.kind} {cell}" for cell, apple in sorted(game.apples.items())]
                things += [f"gate {cell}" for cell in game.gate_cells]
                if things != before:
                    yield f"  tick {game.tick}: {', '.join(things) or 'nothing'}"
                before = things
                play(game, "RDLU"[game.tick % 4])
    day = date(2027, 1, 1)
    level = daily_level(day, generator=1)
    goals = ("length", "growth", "poison", "gates", "par_ms")
    mission = f"Mission({', '.join(f'{key}={getattr(level.mission, key)}' for key in goals)})"
    yield from (f"{level.name}, seed {daily_seed(day)}", mission, *draw_map(level))


def test_fixed_seeds_give_the_catalogued_games():
    assert list(catalogue()) == (FIXTURES / "catalogue.txt").read_text().splitlines()
