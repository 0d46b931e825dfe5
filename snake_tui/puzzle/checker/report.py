"""A verdict, for a person and for a program."""

from typing import NamedTuple

from snake_tui.puzzle.checker.check import Failure, Verdict
from snake_tui.puzzle.checker.misreadings import EXPLANATIONS
from snake_tui.puzzle.checker.program import Fault
from snake_tui.translation import tr, tr_n, tr_noop

LINES_OF_OUTPUT = 8
_HEADLINES = {
    Fault.WRONG_ANSWER: tr_noop("Wrong answer."),
    Fault.EXTRA_OUTPUT: tr_noop(
        "It prints more than the answer. The judge takes one number and nothing else."
    ),
    Fault.NO_ANSWER: tr_noop("It prints no answer."),
    Fault.CRASH: tr_noop("It crashed, with exit status {status}."),
    Fault.TIME_LIMIT: tr_noop("It was still running at the time limit, and was stopped."),
    Fault.OUTPUT_LIMIT: tr_noop("It printed without end, and was stopped."),
}


class Remark(NamedTuple):
    """What the viewer says, at the second where it opens."""

    second: int
    words: str


def as_lines(verdict: Verdict) -> list[str]:
    failure = verdict.failure
    if failure is None:
        passed = tr_n("Passed all {count} input.", "Passed all {count} inputs.", verdict.tried)
        return [passed, tr("That is no proof: the judge has inputs of its own.")]
    outcome = failure.outcome
    lines = [tr(_HEADLINES[failure.fault], status=outcome.status)]
    lines += [tr(EXPLANATIONS[it.mistake][0]) for it in [verdict.reading] if it and it.mistake]
    lines += ["", tr("Input:"), *failure.puzzle.text.splitlines(), ""]
    lines.append(tr("Expected: {answer}", answer=failure.expected))
    if outcome.output:
        first, *rest = outcome.output.split("\n")[-LINES_OF_OUTPUT:]
        lines += [tr("Got: {answer}", answer=first[:200]), *(line[:200] for line in rest)]
    if outcome.errors and failure.fault in (Fault.CRASH, Fault.NO_ANSWER):
        lines += [
            "",
            tr("The end of its error output:"),
            *outcome.errors.split("\n")[-LINES_OF_OUTPUT:],
        ]
    return lines


def as_json(verdict: Verdict) -> dict[str, object]:
    found: dict[str, object] = {"passed": verdict.failure is None, "tried": verdict.tried}
    if failure := verdict.failure:
        found |= {
            "fault": failure.fault,
            "input": failure.puzzle.text,
            "expected": failure.expected,
            "got": failure.outcome.answer,
            "mistake": verdict.reading.mistake if verdict.reading else None,
            "stderr": failure.outcome.errors,
        }
    return found


def remark(verdict: Verdict, failure: Failure) -> Remark:
    if (reading := verdict.reading) and reading.mistake:
        return Remark(
            reading.first_difference(failure.puzzle), tr(EXPLANATIONS[reading.mistake][1])
        )
    got = failure.outcome.answer
    if isinstance(got, int) and 0 <= got < failure.expected:
        return Remark(got, tr("Your program ends the game here, but the snake goes on."))
    return Remark(failure.expected, tr("The game ends here, which is not what your program says."))
