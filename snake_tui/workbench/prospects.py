"""What each move of a position promises: which are safe, and failing that, the least risky."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from snake_tui.engine import Direction
from snake_tui.engine.fast_turn import FastRules
from snake_tui.engine.world import World
from snake_tui.workbench.hunt import is_hunted_down
from snake_tui.workbench.room import hopeful_moves, room_turns
from snake_tui.workbench.survival import OutOfWorkError, Work, safe_moves

FURTHER_TURNS = 12  # A proof goes on for so many more turns than it must, as far as the work goes.
FURTHER_WORK = 180_000
HUNT_TURNS = 16  # Likewise past what the proof must reach.
RISK_TURNS, RISK_WORK = 8, 40_000


class Proof(NamedTuple):
    """Moves that are sure to last so many turns, whatever the others do."""

    moves: list[Direction]
    turns: int


def proven_safe(
    world: World, seat: int, among: Sequence[Direction], turns: int, work: Work
) -> Proof:
    """The moves that are sure to last so many turns, keep room, and survive a deeper look.

    It raises `OutOfWorkError` if `work` does not settle the first of those.
    """
    proof = Proof(list(among), 0)
    while proof.moves and proof.turns < turns:
        proof = _one_turn_deeper(world, seat, proof, work)
    if not proof.moves:
        return proof
    hopeful = hopeful_moves(world, seat, turns)
    moves = [
        way for way in proof.moves if way in hopeful or _wins_in_a_pocket(world, seat, way, turns)
    ]
    moves = [way for way in moves if not is_hunted_down(world, seat, way, turns + HUNT_TURNS)]
    return _deepened(world, seat, Proof(moves, turns), FURTHER_TURNS, Work(FURTHER_WORK))


def least_risky(world: World, seat: int, among: Sequence[Direction]) -> list[Direction]:
    """The moves that are sure to last longest. Of those, the ones that fewest replies kill."""

    def merit(move: Direction) -> tuple[int, int]:
        proof = _deepened(world, seat, Proof([move], 0), RISK_TURNS, Work(RISK_WORK))
        sure_turns = proof.turns if proof.moves else proof.turns - 1
        return sure_turns, -_deadly_replies(world, seat, move)

    merits = {move: merit(move) for move in among}
    return [move for move in among if merits[move] == max(merits.values())]


def _one_turn_deeper(world: World, seat: int, proof: Proof, work: Work) -> Proof:
    """A shallow refutation is cheap, and a deep search might wander long before it met one."""
    return Proof(safe_moves(world, seat, proof.turns + 1, work, proof.moves), proof.turns + 1)


def _deepened(world: World, seat: int, proof: Proof, more_turns: int, work: Work) -> Proof:
    """The proof at the last depth that the work settles, or at the first that no move lasts."""
    with suppress(OutOfWorkError):
        for _ in range(more_turns):
            if proof.moves:
                proof = _one_turn_deeper(world, seat, proof, work)
    return proof


def _wins_in_a_pocket(world: World, seat: int, move: Direction, turns: int) -> bool:
    """Whether a snake with no room lives on all the same, as those round it must die first."""
    turns = max(turns, room_turns(world, seat))
    with suppress(OutOfWorkError):
        return bool(safe_moves(world, seat, turns, Work(RISK_WORK), [move]))
    return False


def _deadly_replies(world: World, seat: int, move: Direction) -> int:
    """In how many ways the others can kill it at once, without running into a body themselves."""
    rules = FastRules.of(world)
    board = rules.board_of(world, seat)
    own, *others = board.snakes
    solid = sum(snake.staying for snake in board.snakes)
    target = rules.target(board, move)
    near = [snake for snake in others if target in rules.grid.moves(snake.body[0])]
    board = board._replace(snakes=(own, *near))
    choices = ([at for at in rules.grid.moves(snake.body[0]) if not at & solid] for snake in near)
    deadly = 0
    for targets in product([target], *choices):
        pairs = zip(board.snakes, targets, strict=True)
        moved = [rules.moved(snake, at, board.food, board.hazards) for snake, at in pairs]
        if rules.after(board, moved) is None:
            deadly += 1
    return deadly
