"""`snake-tui position`, `explain` and `test`."""

import json
from argparse import Namespace
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from snake_tui.cli.games import chosen_game, reading_of, seek_turn, tell_notes
from snake_tui.cli.lineups import seated
from snake_tui.cli.output import (
    print_file,
    print_json,
    print_line,
    print_table,
    with_progress,
)
from snake_tui.errors import InputError
from snake_tui.files import check_writable, save_once
from snake_tui.play import reply_errors
from snake_tui.play.lineup import SeatKind
from snake_tui.play.series import Reply
from snake_tui.translation import tr, tr_n, tr_noop
from snake_tui.versus.history import History
from snake_tui.versus.recordings import load_games
from snake_tui.workbench import asking, wording
from snake_tui.workbench.cases import Case, case_text, load_cases
from snake_tui.workbench.drawing import draw
from snake_tui.workbench.explain import Explanation, Verdict, explain, losers
from snake_tui.workbench.starters import starters

ASSUMPTION = tr_noop(
    "The search assumes the food and hazards of the turn that it starts from, and that no more "
    "appear, except Snail Mode's trails."
)


class _Found(NamedTuple):
    game: History
    seat: int
    explanation: Explanation


def position(arguments: Namespace) -> int:
    game, seat = chosen_game(arguments.file, arguments)
    seek_turn(game, seat, arguments.turn)
    print_file(json.dumps(game.request(seat), indent=1) + "\n")
    return 0


def explain_losses(arguments: Namespace) -> int:
    games = load_games(arguments.paths, reading_of(arguments))
    if arguments.save:
        check_writable(arguments.save / "test")
    for game in games:
        tell_notes(game)
    losses = [(game, seat) for game in games for seat in losers(game)]
    found = [
        _Found(game, seat, explain(game, seat))
        for game, seat in with_progress(losses, tr("Searching"), len(losses))
    ]
    saved = [_save(it, arguments.save) for it in found]
    if arguments.json:
        print_json([_as_json(it, path) for it, path in zip(found, saved, strict=True)])
        return 0
    for it, path in zip(found, saved, strict=True):
        _print_loss(it, path)
    if len(games) > 1 and found:
        _print_causes(found)
    count = tr_n(
        "{count:,} loss", "{count:,} losses", sum(bool(it.explanation.death) for it in found)
    )
    print_line(
        tr(
            "{losses} in {games}.",
            losses=count,
            games=tr_n("{count:,} game", "{count:,} games", len(games)),
        )
    )
    if found:
        print_line(tr(ASSUMPTION))
    return 0


def _save(found: _Found, folder: Path | None) -> Path | None:
    """A test that is already there is not written twice."""
    game, seat, explanation = found
    if not (folder and explanation.safe):
        return None
    text = case_text(game, seat, explanation)
    return save_once(
        folder, f"{Path(game.source).stem[:40]} turn {explanation.turn}", ".json", text
    )


def _as_json(found: _Found, saved: Path | None) -> dict[str, Any]:
    game, seat, it = found
    death = it.death
    return {
        "file": game.source,
        "snake": game.lineup.seats[seat].name,
        "verdict": it.verdict,
        "turn": it.turn,
        "played": it.reply.move,
        "played_is_guess": it.reply.is_guess,
        "safe": it.safe,
        "late": it.reply.is_late,
        "death_turn": death and death.tick,
        "cause": death and death.fate,
        "cause_is_guess": bool(death and death.is_guess),
        "searched_from": it.searched_from,
        "assumes": ASSUMPTION,
        "test": saved and str(saved),
    }


def _print_loss(found: _Found, saved: Path | None) -> None:
    game, seat, it = found
    names = [each.name for each in game.lineup.seats]
    heading = tr("{name} on turn {turn}", name=names[seat], turn=it.turn)
    if death := it.death:
        cause = tr("{what} (a guess)", what=death.fate) if death.is_guess else death.fate
        heading = tr(
            "{name} is out on turn {turn}: {cause}", name=names[seat], turn=death.tick, cause=cause
        )
    print_line(f"{game.source}: {heading}")
    print_line(f"{it.verdict}: " + " ".join(wording.sentences(it)))
    for row in draw(game.moment_at(it.position).world, seat, names, it.safe, it.reply.move):
        print_line(row)
    if saved:
        print_line(tr("Saved as {path}", path=saved))
    print()


def _print_causes(found: Sequence[_Found]) -> None:
    counts = Counter((it.death.fate, it.verdict) for _, _, it in found if it.death)
    causes = Counter(cause for cause, _ in counts.elements())
    if causes:
        rows = [
            (str(it), n, *(counts[it, verdict] for verdict in Verdict))
            for it, n in causes.most_common()
        ]
        print_table((tr("Cause"), tr("Losses"), *Verdict), rows)
        print()


def test(arguments: Namespace) -> int:
    cases = load_cases(arguments.paths, reading_of(arguments)) if arguments.paths else starters()
    with seated([arguments.bot]) as [seat]:
        if seat.kind is SeatKind.HUMAN:
            raise InputError(tr("only a bot or a rival can be tested"))
        asked = asking.answers(seat, cases, arguments.timeout)
        replies = list(with_progress(asked, tr("Asking"), len(cases)))
    failures = [
        (case, it) for case, it in zip(cases, replies, strict=True) if it.move not in case.allowed
    ]
    for case, reply in failures:
        _print_failure(case, reply)
    print_line(
        tr("{passed} of {count} tests passed.", passed=len(cases) - len(failures), count=len(cases))
    )
    return 1 if failures else 0


def _print_failure(case: Case, reply: Reply) -> None:
    game, answer = case.game, str(reply.move)
    if not reply.move:
        answer = reply_errors.in_words(reply.error) if reply.error else tr("timed out")
    words = tr_noop("Failed: {name}. Its answer: {answer}. Allowed: {moves}.")
    print_line(tr(words, name=case.name, answer=answer, moves=wording.listed(case.allowed)))
    if case.about:
        print_line(case.about)
    names = [seat.name for seat in game.lineup.seats]
    for row in draw(game.moment.world, game.you or 0, names, case.allowed, reply.move):
        print_line(row)
    print()
