"""The turn on which a game was lost."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from snake_tui.engine import Direction
from snake_tui.engine.events import Elimination, Fate
from snake_tui.engine.world import World
from snake_tui.play.series import Reply
from snake_tui.versus.history import History, Loss
from snake_tui.workbench.survival import OutOfWorkError, Work, safe_moves, safest_moves

# A real choice is seldom further back. So if the work runs out after these, the verdict stands.
ENOUGH_TURNS = 6


class Verdict(StrEnum):
    AVOIDABLE = "avoidable"
    GAMBLE = "gamble"
    UNSETTLED = "unsettled"


class Explanation(NamedTuple):
    """What a snake could have done on the board at `position`.

    The `safe` moves are sure to last `turns`. From `searched_from` on, every turn was settled.
    A lone position has no `death`.
    """

    verdict: Verdict
    position: int
    turn: int
    reply: Reply
    safe: list[Direction]
    turns: int
    searched_from: int
    death: Elimination | None


def losers(game: History) -> Iterator[int]:
    """The author's snake, or where that is not known, all that died."""
    for seat in range(len(game.lineup.seats)) if game.you is None else [game.you]:
        if game.length == 0 or loss_in(game, seat):
            yield seat


def loss_in(game: History, seat: int) -> Loss | None:
    """A bot's own log stops when it dies. So that is a loss, unless it may as well be a win."""
    if (loss := game.loss_of(seat)) or not (game.is_own_log and seat == game.you and game.length):
        return loss
    world = game.moment_at(game.length).world
    others = [each.seat for each in world.alive if each.seat != seat]
    is_duel = len(others) == 1
    is_doomed = not _may_live(world, seat)
    if world.is_over or not (is_doomed or others):
        return None
    if (
        is_duel
        and not is_doomed
        and (safe_moves(world, seat, 1, Work()) or not safe_moves(world, others[0], 1, Work()))
    ):
        return None
    head = world.contestants[seat].snake.head
    return Loss(
        game.length, Elimination(Fate.UNKNOWN, world.tick + 1, head, is_guess=not is_doomed)
    )


def explain(game: History, seat: int, work: Work | None = None) -> Explanation:
    """Search back from the death for the last turn on which another move was sure to outlive it."""
    if (loss := loss_in(game, seat)) is None:
        return _of_position(game, seat)
    work, death = work or Work(), loss.out

    def found(verdict: Verdict, position: int, safe: list[Direction]) -> Explanation:
        moment = game.moment_at(position)
        turn, reply = moment.world.tick, moment.replies[seat]
        return Explanation(verdict, position, turn, reply, safe, death.tick - turn, settled, death)

    choice, settled = None, death.tick
    for position in range(loss.position, -1, -1):
        world, _, _, _, replies = game.moment_at(position)
        played = None if replies[seat].is_guess else replies[seat].move
        try:
            moves = safe_moves(world, seat, death.tick - world.tick, work)
        except OutOfWorkError:
            if choice is None or death.tick - settled < ENOUGH_TURNS:
                return found(Verdict.UNSETTLED, position, [])
            break
        settled = world.tick
        if safe := [move for move in moves if move is not played]:
            return found(Verdict.AVOIDABLE, position, safe)
        if choice is None and len(_may_live(world, seat)) > 1:
            choice = position
    return found(Verdict.GAMBLE, loss.position if choice is None else choice, [])


def _of_position(game: History, seat: int) -> Explanation:
    world, _, _, _, replies = game.moment_at(game.length)
    safe, turns = safest_moves(world, seat)
    verdict = Verdict.AVOIDABLE if safe else Verdict.GAMBLE
    return Explanation(
        verdict, game.length, world.tick, replies[seat], safe, turns, world.tick, None
    )


def _may_live(world: World, seat: int) -> list[Direction]:
    """The moves that lead into no wall and no body."""
    own = world.contestants[seat]
    solid = {cell for each in world.alive for cell in each.body[:-1]}
    targets = {way: world.terrain.ahead(own.snake.head, way) for way in Direction}
    return [way for way, at in targets.items() if world.terrain.is_floor(at) and at not in solid]
