"""The turn on which a game was lost, or what the moves of a lone position promise."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from snake_tui.engine import Direction
from snake_tui.engine.events import Elimination, Fate
from snake_tui.matches.history import History, Loss
from snake_tui.matches.match import Reply
from snake_tui.workbench.prospects import Proof, least_risky, proven_safe
from snake_tui.workbench.room import hopeful_moves
from snake_tui.workbench.survival import OutOfWorkError, Work, safe_moves

MARGIN = 4  # A safe move outlives the death by at least so many turns.
# A real choice is seldom further back. So if the work runs out after these, the verdict stands.
ENOUGH_TURNS = 6
LOG_TURNS = 3  # A file that does not end with so many turns in a row has only loose requests.


class LossVerdict(StrEnum):
    AVOIDABLE = "avoidable"
    GAMBLE = "gamble"
    DOOMED = "doomed"
    UNSETTLED = "unsettled"
    SAFE = "safe"  # Only of a lone position.


class Explanation(NamedTuple):
    """What a snake could have done on the board at `position`.

    The `safe` moves are sure to be alive on the turn `safe_until`. A gamble has none, and lists the
    `least_risky`. From `searched_from` on, every turn was settled. A lone position has no `death`.
    """

    verdict: LossVerdict
    position: int
    turn: int
    reply: Reply
    searched_from: int
    death: Elimination | None
    safe: Sequence[Direction] = ()
    safe_until: int | None = None
    least_risky: Sequence[Direction] = ()


class Subject(NamedTuple):
    """Something to explain: a snake's loss, or with a `position`, its choice on that board."""

    game: History
    seat: int
    position: int | None = None

    def explained(self) -> Explanation:
        if self.position is not None:
            return assess(self.game, self.seat, self.position)
        return explain(self.game, self.seat)


def subjects(game: History) -> Iterator[Subject]:
    """What there is to explain for the author's snake, or if that is not known, for every snake."""
    seats = [seat for seat in range(len(game.lineup.seats)) if seat not in game.opponents]
    for seat in seats if game.you is None else [game.you]:
        if loss_in(game, seat):
            yield Subject(game, seat)
        elif are_loose(game):
            boards = range(game.length + 1)
            alive = (at for at in boards if not game.moment_at(at).world.contestants[seat].out)
            yield from (Subject(game, seat, position) for position in alive)


def are_loose(game: History) -> bool:
    """Whether its boards are positions that somebody saved, which say nothing of how it ended."""
    if not (game.is_own_log and game.length):
        return game.length == 0
    first = game.length + 1 - LOG_TURNS
    return first < 0 or _turn_at(game, game.length) - _turn_at(game, first) >= LOG_TURNS


def loss_in(game: History, seat: int) -> Loss | None:
    """A bot's own log stops when it dies. That is a loss, if it was in danger and did not win."""
    if (loss := game.loss_of(seat)) or not game.is_own_log or seat != game.you or are_loose(game):
        return loss
    if game.has_sequel:
        return None
    world = game.moment_at(game.length).world
    others = [contestant.seat for contestant in world.alive if contestant.seat != seat]
    is_doomed = not hopeful_moves(world, seat, 1, needs_room=False)
    sure = safe_moves(world, seat, 1, Work())
    if world.is_over or _has_every_move(sure) or not (is_doomed or others):
        return None
    if len(others) == 1 and not is_doomed and (sure or not safe_moves(world, others[0], 1, Work())):
        return None
    head = world.contestants[seat].snake.head
    return Loss(
        game.length, Elimination(Fate.UNKNOWN, world.tick + 1, head, is_guess=not is_doomed)
    )


def explain(game: History, seat: int, work: Work | None = None) -> Explanation:
    """Search back from a snake's death for the last turn on which another move was safe."""
    loss = loss_in(game, seat)
    assert loss is not None
    work, death = work or Work(), loss.out
    gamble, settled = None, death.tick

    def found(verdict: LossVerdict, position: int) -> Explanation:
        moment = game.moment_at(position)
        turn, reply = moment.world.tick, moment.replies[seat]
        return Explanation(verdict, position, turn, reply, settled, death)

    for position in _unbroken_past(game, loss.position):
        world, _, _, _, replies = game.moment_at(position)
        played = None if replies[seat].is_guess else replies[seat].move
        others = [move for move in Direction if move is not played]
        turns = death.tick + MARGIN - world.tick
        try:
            proof = proven_safe(world, seat, others, turns, work)
        except OutOfWorkError:
            if gamble is None or death.tick - settled < ENOUGH_TURNS:
                return found(LossVerdict.UNSETTLED, position)
            break
        settled = world.tick
        if proof.moves:
            return _with_proof(found(LossVerdict.AVOIDABLE, position), proof)
        if gamble is None and (hopeful := hopeful_moves(world, seat, turns)):
            gamble = position, least_risky(world, seat, hopeful)
    if gamble is None:
        return found(LossVerdict.DOOMED, position)
    return found(LossVerdict.GAMBLE, gamble[0])._replace(least_risky=gamble[1])


def assess(game: History, seat: int, position: int) -> Explanation:
    """The moves on one board, with no regard to what came of them."""
    world, _, _, _, replies = game.moment_at(position)
    found = Explanation(
        LossVerdict.UNSETTLED, position, world.tick, replies[seat], world.tick, None
    )
    try:
        proof = proven_safe(world, seat, list(Direction), 1 + MARGIN, Work())
    except OutOfWorkError:
        return found
    if proof.moves:
        verdict = LossVerdict.SAFE if _has_every_move(proof.moves) else LossVerdict.AVOIDABLE
        return _with_proof(found._replace(verdict=verdict), proof)
    if hopeful := hopeful_moves(world, seat, 1 + MARGIN):
        return found._replace(
            verdict=LossVerdict.GAMBLE, least_risky=least_risky(world, seat, hopeful)
        )
    return found._replace(verdict=LossVerdict.DOOMED)


def _with_proof(explanation: Explanation, proof: Proof) -> Explanation:
    return explanation._replace(safe=proof.moves, safe_until=explanation.turn + proof.turns)


def _has_every_move(moves: Sequence[Direction]) -> bool:
    """Turning straight back is not counted as a move."""
    return len(moves) >= len(Direction) - 1


def _turn_at(game: History, position: int) -> int:
    return game.moment_at(position).world.tick


def _unbroken_past(game: History, last: int) -> Iterator[int]:
    """The positions from this one back to a gap, in which the real mistake may lie."""
    yield last
    for position in range(last - 1, -1, -1):
        if _turn_at(game, position) + 1 != _turn_at(game, position + 1):
            return
        yield position
