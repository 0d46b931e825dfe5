"""How hard the worlds are, a way to meet each stage's challenge, and the medals' times.

Usage: python -m tests.benchmarks.worlds [table] [challenges] [medals]
"""

import json
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache
from statistics import median_low

from snake_tui.autopilot.batch import Trial, play_all, play_out, summarise_with_spread
from snake_tui.engine import Direction, Game, Status
from snake_tui.engine.missions import ChallengeKind, GoalKind
from snake_tui.levels import packs
from snake_tui.levels.builtin import FILE as MEDALS_FILE
from snake_tui.levels.stage_words import PACKS
from snake_tui.runs.record import LETTER_OF
from tests.helpers import FIXTURES

WORLDS = [packs.built_in(name) for name in PACKS if packs.is_world(name)]
STAGES = {(pack.name, n): level for pack in WORLDS for n, level in enumerate(pack.levels, 1)}
SPENT_BY_MOVES = ChallengeKind.TURNS, ChallengeKind.WALL_MOVES, ChallengeKind.TRACK_MOVES


def results(level, stage, *, is_human):
    return summarise_with_spread(
        list(play_all([Trial(level, seed, stage, is_human) for seed in range(100)]))
    )


def table():
    print("| Stage | ms a tick | Autopilot | Its median s | Par s | Human model |")
    for (world, stage), level in STAGES.items():
        pilot, human = (results(level, stage, is_human=is_human) for is_human in (False, True))
        median_s, par_s = pilot["median_ticks"] * level.tick_ms / 1000, level.mission.par_ms // 1000
        cells = level.tick_ms, pilot["won"], round(median_s), par_s, human["won"]
        print(f"| {world.title()} {stage}, {level.name}", *cells, sep=" | ", end=" |\n", flush=True)


@lru_cache(2000)
def distances(terrain, start):
    found, queue = {start: 0}, [start]
    for cell in queue:
        for way in Direction:
            target = terrain.landing(cell, way, terrain.drawn_gates)[0]
            if target not in found and terrain.is_floor(target):
                found[target] = found[cell] + 1
                queue.append(target)
    return found


def promise(game, minds_walls):
    """Higher is nearer a clear, by a rough count."""
    challenge, (x, y) = game.level.mission.challenge, game.snake.head
    goals = [goal for goal in game.goals if goal.name not in (GoalKind.SHORT, GoalKind.SURVIVE)]
    done = sum(min(goal.have, goal.need) for goal in goals) + len(game.tasks.keys)
    is_long = len(game.snake) > (game.level.mission.short or 999)
    wanted = [at for at, apple in game.apples.items() if (apple.kind == "poison") == is_long]
    if challenge.kind is ChallengeKind.GOLDEN_MISSED:
        done -= game.challenge_count
    targets = [*wanted, *game.landmarks] or game.gate_cells or [(x, y)]
    away = distances(game.terrain, (x, y)) if minds_walls else {}
    distance = min(away.get((a, b), abs(x - a) + abs(y - b) + 60 * minds_walls) for a, b in targets)
    spent = game.challenge_count * (challenge.kind in SPENT_BY_MOVES)
    return 30 * (done - is_long / 2) - distance / 2 - 8 * spent


def find_way(level, stage, seed, minds_walls, width=250):
    """A beam search. It may look ahead as no player can, as it only shows that a way exists."""
    beam = [(Game(level, seed=seed, stage=stage), "")]
    is_judged_at_end = level.mission.challenge.kind is ChallengeKind.GOLDEN_MISSED
    for _ in range(900):
        found = {}
        for game, moves in beam:
            heading = game.snake.heading
            for turn in (None, heading.clockwise, heading.counter_clockwise):
                (after := game.copy()).step(turn)
                if after.status is Status.WON and after.meets_challenge:
                    return moves + LETTER_OF[turn]
                if after.status is Status.PLAYING and (after.meets_challenge or is_judged_at_end):
                    key = after.snake.head, after.snake.heading, after.score, after.tasks.keys
                    found.setdefault((*key, len(after.snake)), (after, moves + LETTER_OF[turn]))
        beam = sorted(found.values(), key=lambda state: -promise(state[0], minds_walls))[:width]
    return None


def witness(key):
    ways = ((seed, find_way(STAGES[key], key[1], seed, seed % 2)) for seed in range(4))
    return next(({"seed": seed, "moves": moves} for seed, moves in ways if moves), None)


def medal_ms(level, stage):
    outcomes = [play_out(level, seed, stage) for seed in range(21)]
    return median_low(outcome.ticks for outcome in outcomes if outcome.is_won) * level.tick_ms


def medals():
    """Writes the times that the game ships with."""
    with ProcessPoolExecutor() as pool:
        levels = {name: packs.built_in(name).levels for name in PACKS}
        times = {
            name: list(pool.map(medal_ms, stages, range(1, 99))) for name, stages in levels.items()
        }
    MEDALS_FILE.write_text(json.dumps(times).replace("], ", "],\n ") + "\n")


def challenges():
    """Writes the moves that the tests play again."""
    with ProcessPoolExecutor() as pool:
        found = dict(zip((f"{w}/{n}" for w, n in STAGES), pool.map(witness, STAGES), strict=True))
    (FIXTURES / "challenges.json").write_text(json.dumps(found, indent=1) + "\n")
    print("No way found for:", [name for name, way in found.items() if not way])


if __name__ == "__main__":
    for part in (table, challenges, medals):
        if part.__name__ in (sys.argv[1:] or ["table"]):
            part()
