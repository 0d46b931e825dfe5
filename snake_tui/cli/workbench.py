"""`snake-tui position`, `explain` and `test`."""

import json
from argparse import Namespace
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from snake_tui.battlesnake.requests import request_in
from snake_tui.cli.games import chosen_game, reading_of, seek_turn, tell_notes
from snake_tui.cli.output import (
    print_file,
    print_json,
    print_line,
    print_note,
    print_table,
)
from snake_tui.cli.progress_bar import with_progress
from snake_tui.cli.seats import seated
from snake_tui.errors import InputError, naming
from snake_tui.formats.recordings import games_in, load_games
from snake_tui.matches import reply_errors
from snake_tui.matches.history import History
from snake_tui.matches.lineup import SeatKind
from snake_tui.matches.match import Reply
from snake_tui.system.files import check_writable, save_once
from snake_tui.translation import tr, tr_n, tr_noop
from snake_tui.workbench import asking, wording
from snake_tui.workbench.case_files import cases_in
from snake_tui.workbench.cases import Case, MovesSource, case_of, dump_case
from snake_tui.workbench.drawing import MoveMark, draw, played
from snake_tui.workbench.explain import Explanation, LossVerdict, Subject, subjects
from snake_tui.workbench.starters import starters

ASSUMPTION = tr_noop(
    "The search assumes the food and hazards of the turn that it starts from, and that no more "
    "appear, except Snail Mode's trails."
)

_JUDGES = {
    MovesSource.FILE: tr_noop("tests whose moves are the file's own: {count:,}"),
    MovesSource.SEARCH: tr_noop(
        "tests whose moves are those that our search finds safe: {count:,}"
    ),
}


class _Found(NamedTuple):
    game: History
    seat: int
    explanation: Explanation

    @property
    def source(self) -> str:
        return self.game.source_at(self.explanation.position)


def position(arguments: Namespace) -> int:
    game, seat = chosen_game(arguments.file, arguments)
    seek_turn(game, seat, arguments.turn)
    print_file(json.dumps(request_in(game, seat, as_stored=True), indent=1) + "\n")
    return 0


def explain_losses(arguments: Namespace) -> int:
    with reading_of(arguments) as reading:
        games = load_games(arguments.paths, reading)
    if arguments.save:
        check_writable(arguments.save / "test")
    found = _explained(games)
    saved = [_save(loss, arguments.save) for loss in found]
    if arguments.json:
        print_json([_as_json(loss, path) for loss, path in zip(found, saved, strict=True)])
        return 0
    for loss, path in zip(found, saved, strict=True):
        _print_loss(loss, path)
    if len(games) > 1 and found:
        _print_causes(found)
    count = tr_n(
        "{count:,} loss", "{count:,} losses", sum(bool(loss.explanation.death) for loss in found)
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


def _explained(games: Sequence[History]) -> list[_Found]:
    """It notes each game that has nothing to explain, so that none is passed over in silence."""
    wanted = list[Subject]()
    for game in games:
        tell_notes(game)
        wanted += (own := list(subjects(game)))
        if not own:
            print_note(tr("{file}: it has no loss or position to explain", file=game.source))
    return [
        _Found(subject.game, subject.seat, subject.explained())
        for subject in with_progress(wanted, tr("Searching"), len(wanted))
    ]


def _save(found: _Found, folder: Path | None) -> Path | None:
    """A test that is already there is not written twice."""
    game, seat, explanation = found
    if not (folder and _makes_a_test(found)):
        return None
    case = case_of(game, seat, explanation)
    text = dump_case(case.request, case.allowed, case.about)
    title = f"{Path(found.source).stem[:40]} turn {explanation.turn}"
    return save_once(folder, title, ".json", text)


def _makes_a_test(found: _Found) -> bool:
    """Whether it has a safe move. If not, a note says so."""
    explanation = found.explanation
    if not explanation.safe:
        news = tr_noop("{file}, turn {turn}: no test, as no move is sure to be safe ({verdict})")
        print_note(tr(news, file=found.source, turn=explanation.turn, verdict=explanation.verdict))
    return bool(explanation.safe)


def _as_json(found: _Found, saved: Path | None) -> dict[str, Any]:
    game, seat, explanation = found
    death = explanation.death
    return {
        "file": found.source,
        "snake": game.lineup.seats[seat].name,
        "verdict": explanation.verdict,
        "turn": explanation.turn,
        "played": explanation.reply.move,
        "played_is_guess": explanation.reply.is_guess,
        "safe": explanation.safe,
        "safe_until": explanation.safe_until,
        "least_risky": explanation.least_risky,
        "late": explanation.reply.is_late,
        "death_turn": death and death.tick,
        "cause": death and death.fate,
        "cause_is_guess": bool(death and death.is_guess),
        "searched_from": explanation.searched_from,
        "assumes": ASSUMPTION,
        "test": saved and str(saved),
    }


def _print_loss(found: _Found, saved: Path | None) -> None:
    game, seat, loss = found
    names = [seat.name for seat in game.lineup.seats]
    heading = tr("{name} on turn {turn}", name=names[seat], turn=loss.turn)
    if death := loss.death:
        cause = tr("{what} (a guess)", what=death.fate) if death.is_guess else death.fate
        heading = tr(
            "{name} is out on turn {turn}: {cause}", name=names[seat], turn=death.tick, cause=cause
        )
    print_line(f"{found.source}: {heading}")
    print_line(f"{loss.verdict}: " + " ".join(wording.sentences(loss)))
    marks = MoveMark("+", tr("safe"), loss.safe), MoveMark("?", tr("least risky"), loss.least_risky)
    for row in draw(
        game.moment_at(loss.position).world, seat, names, [*marks, played(loss.reply.move)]
    ):
        print_line(row)
    if saved:
        print_line(tr("Saved as {path}", path=saved))
    print()


def _print_causes(found: Sequence[_Found]) -> None:
    counts = Counter((loss.death.fate, loss.verdict) for _, _, loss in found if loss.death)
    causes = Counter(cause for cause, _ in counts.elements())
    verdicts = LossVerdict.AVOIDABLE, LossVerdict.GAMBLE, LossVerdict.UNSETTLED, LossVerdict.DOOMED
    if causes:
        rows = [
            (str(fate), n, *(counts[fate, verdict] for verdict in verdicts))
            for fate, n in causes.most_common()
        ]
        print_table((tr("Cause"), tr("Losses"), *verdicts), rows)
        print()


def test(arguments: Namespace) -> int:
    cases = _load_cases(arguments) if arguments.paths else starters()
    for judge, count in Counter(case.judge for case in cases).items():
        print_note(tr(_JUDGES[judge], count=count))
    with seated([arguments.bot]) as [seat]:
        if seat.kind is SeatKind.HUMAN:
            raise InputError(tr("only a bot or a rival can be tested"))
        asked = asking.answers(seat, cases, arguments.timeout)
        replies = list(with_progress(asked, tr("Asking"), len(cases)))
    failures = [
        (case, reply)
        for case, reply in zip(cases, replies, strict=True)
        if reply.move not in case.allowed
    ]
    for case, reply in failures:
        _print_failure(case, reply)
    print_line(
        tr_n(
            "{passed} of {count} test passed.",
            "{passed} of {count} tests passed.",
            len(cases),
            passed=len(cases) - len(failures),
        )
    )
    return 1 if failures else 0


def _load_cases(arguments: Namespace) -> list[Case]:
    """A file's own tests count as they are. A game gives a test for each avoidable loss."""
    cases, faults = list[Case](), list[InputError]()

    def take(path: Path, text: str) -> bool:
        try:
            with naming(path):
                cases.extend(found := cases_in(text, str(path), print_note))
        except InputError as error:  # Raised here, it would only leave the file out.
            faults.append(error)
            return True
        return bool(found)

    with reading_of(arguments) as reading:
        games = games_in(arguments.paths, reading, take)
    if faults:
        raise faults[0]
    cases += (case_of(*found) for found in _explained(games) if _makes_a_test(found))
    if not cases:
        raise InputError(tr("no test or avoidable loss is there"), source=str(arguments.paths[0]))
    return cases


def _print_failure(case: Case, reply: Reply) -> None:
    game, answer = case.game, str(reply.move)
    if not reply.move:
        answer = reply_errors.in_words(reply.error) if reply.error else tr("timed out")
    words = tr_noop("Failed: {name}. Its answer: {answer}. Allowed: {moves}.")
    print_line(tr(words, name=case.name, answer=answer, moves=wording.listed(case.allowed)))
    is_files = case.judge is MovesSource.FILE
    print_line(tr("The file allows those.") if is_files else tr("Our search found those safe."))
    if case.about:
        print_line(case.about)
    names = [seat.name for seat in game.lineup.seats]
    marks = MoveMark("+", tr("allowed"), case.allowed), played(reply.move)
    for row in draw(game.moment.world, game.you or 0, names, marks):
        print_line(row)
    print()
