"""A hash of the state at every tick of many games. If one changes, stored games replay wrongly.

Never write the file again: a new version of the rules adds lines of its own.
"""

import hashlib
import json
import random
from dataclasses import replace

import pytest

from snake_tui.engine import AppleKind, AppleRules, Direction, Game, GateRules
from snake_tui.engine.battlesnake import hazards_in
from snake_tui.engine.missions import Challenge, ChallengeKind
from snake_tui.engine.party import ClosingWalls
from snake_tui.levels import arenas, builtin, load_level, packs
from snake_tui.levels.stage_words import PACKS
from snake_tui.matches.lineup import Lineup, parse_seats, rules_of
from snake_tui.runs.record import TURN_OF
from tests.helpers import FIXTURES, make_level

PINNED = json.loads((FIXTURES / "pinned.json").read_text())
CLEARS = json.loads((FIXTURES / "pinned-clears.json").read_text())
EVERY_APPLE = AppleRules(
    count=9, life_ms=4000, odds=tuple(zip(AppleKind, (3, 2, 1, 3), strict=True))
)

STAGES = {
    f"{pack}/{n}": level for pack in PACKS for n, level in enumerate(packs.built_in(pack).levels, 1)
} | {
    "original": builtin.original(),
    "classic": builtin.classic((6, 4)),
    "classic wrapping": builtin.classic((5, 4), wrap=True),
    "solid tail": make_level("#oo@.# #....# #....#", 'tail = "solid"', "[apples]"),
    "lone head": make_level("G.@..# #....# #....G", "wrap = true", "[apples]"),
    "format 2": load_level(FIXTURES / "level-2.toml"),
}
# A challenge changes nothing in play, but its count is in the hashes.
PINNED_CHALLENGES = {
    "orchard/1": ("left_turns", 0),
    "orchard/2": ("turns", 22),
    "orchard/6": ("turns", 20),
    "clockwork/2": ("right_turns", 0),
    "clockwork/6": ("turns", 18),
    "clockwork/7": ("left_turns", 0),
    "caverns/1": ("left_turns", 0),
    "caverns/5": ("right_turns", 0),
}
for name, (kind, most) in PINNED_CHALLENGES.items():
    mission = replace(STAGES[name].mission, challenge=Challenge(ChallengeKind(kind), most))
    STAGES[name] = replace(STAGES[name], mission=mission)
BOARDS = {
    **{f"party/{name}": arenas.arena(name) for name in arenas.ARENAS},
    "party/small": arenas.empty_arena((9, 9)),
    **{
        f"{name}/{side}": arenas.official_board((side, side), wrap=name == "wrapped")
        for name in ("standard", "wrapped", "constrictor", "royale", "solo")
        for side in (5, 11)
    },
}


def crowded(level):
    """With every kind of apple, and gates that move often."""
    gates = None if level.drawn_gates else GateRules(life_ms=3000)
    return replace(level, apples=EVERY_APPLE, gates=gates)


def choose(chance, terrain, snake, gates, wanted, taken):
    """Toward what is wanted, and seldom into what is taken. It uses none of the game's pilots."""

    def cost(way):
        x, y = cell = terrain.landing(snake.head, way, gates)[0]
        is_fatal = not terrain.is_floor(cell) or (cell in taken and cell != snake.tail)
        nearest = min((abs(x - a) + abs(y - b) for a, b in wanted), default=0)
        is_gate = terrain.ahead(snake.head, way) in gates
        return (99 if is_fatal else 0) + (0 if is_gate else nearest) + 3 * chance.random()

    if chance.random() < 0.004:
        return [None, *Direction][int(5 * chance.random())]
    return min((way for way in Direction if way is not snake.heading.opposite), key=cost)


def apples_of(world):
    return [(cell, apple.kind, apple.expires_ms) for cell, apple in world.apples.items()]


def game_states(level, seed, moves=None):
    game, chance = Game(level, seed=seed, stage=1 + seed % 3), random.Random(seed)
    if moves:
        game = Game(level, seed=seed, stage=moves[1])
    while game.status == "playing" and (moves or game.tick < 250):
        wanted = [*game.apples, *game.landmarks, *game.gate_cells]
        turn = choose(chance, game.terrain, game.snake, game.gate_cells, wanted, game.snake)
        step = game.step(TURN_OF[moves[0][game.tick]] if moves else turn)
        yield [
            *(step[1:], game.status, game.cause, game.fatal_cell, game.owed_growth),
            *(list(game.snake), game.snake.heading, apples_of(game)),
            *(game.gate_cells, game.gates_due_ms, game.goals, game.challenge_count, game.stars),
            *(game.score, game.max_length, game.growth, game.poison, game.gates),
            *(sorted(game.tasks.keys), game.tasks.numbers, game.is_exit_open, game.landmarks),
            len(game.lit_cells() or ()),
        ]


def match_states(rules, level, seed):
    count = 2 + seed % (3 if level.width < 20 else 5) - (0 if rules == "party" else 1)
    lineup = Lineup(rules_of(rules, 1), level, parse_seats(["easy"] * count), seed)
    match, chance = lineup.open_round(seed % 3), random.Random(seed)
    walls = match.piece(ClosingWalls) or ClosingWalls(level)
    while not match.is_over and match.tick < 300:
        snakes, gates = match.contestants, match.gates.cells
        taken = {cell for who in match.alive for cell in who.snake} | walls.closed
        wanted = [*match.apples, *gates]
        match.step(
            [choose(chance, level.terrain, who.snake, gates, wanted, taken) for who in snakes]
        )
        yield [
            [(who.body, who.snake.heading, who.health, who.out) for who in snakes],
            *(apples_of(match), match.gates.cells, sorted(hazards_in(match).elements())),
            *(sorted(walls.closed), sorted(walls.closing), match.is_over, match.winner),
        ]


def states_of(name):
    if name in STAGES:
        for seed in range(12):
            yield from game_states(crowded(STAGES[name]) if seed % 2 else STAGES[name], seed)
        if clear := CLEARS.get(name):
            stage = int(name.partition("/")[2])
            yield from game_states(STAGES[name], clear["seed"], (clear["moves"], stage))
        return
    rules, level = name.partition("/")[0], BOARDS[name]
    for seed in range(18):
        is_crowded = rules == "party" and seed % 2
        yield from match_states(
            rules, replace(crowded(level), tick_ms=900) if is_crowded else level, seed
        )


def digest(name):
    return hashlib.sha256(json.dumps(list(states_of(name))).encode()).hexdigest()[:24]


@pytest.mark.parametrize("name", [*STAGES, *BOARDS])
def test_every_tick_is_as_it_was(name):
    assert digest(name) == PINNED[name]


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("match-*.json")), ids=lambda path: path.stem)
def test_a_stored_match_of_each_ruleset_verifies(cli, path):
    assert cli("replay", path, "--verify")[0] == 0
