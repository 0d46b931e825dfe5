"""A verdict, for a person and for a program."""

from typing import NamedTuple

from snake_tui.puzzle.checker.advice import HINTS
from snake_tui.puzzle.checker.check import CheckResult, Failure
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


def as_lines(verdict: CheckResult) -> list[str]:
    """The report for a terminal.

    The verdict comes last, as the top of a long input scrolls away.
    """
    if verdict.failure is None:
        return headline(verdict)
    given = [tr("Input:"), *verdict.failure.puzzle.text.splitlines(), ""]
    errors = error_output(verdict.failure)
    if errors:
        errors.append("")
    return [*given, *errors, *headline(verdict), *answers(verdict.failure)]


def headline(verdict: CheckResult) -> list[str]:
    failure = verdict.failure
    if failure is None:
        passed = tr_n("Passed all {count} input.", "Passed all {count} inputs.", verdict.tried)
        return [passed, tr("That is no proof: the judge has inputs of its own.")]
    if verdict.hint:
        return [tr(HINTS[verdict.hint])]
    lines = [tr(_HEADLINES[failure.fault], status=failure.outcome.status)]
    if verdict.reading and verdict.reading.mistake:
        lines.append(tr(EXPLANATIONS[verdict.reading.mistake][0]))
    return lines


def answers(failure: Failure) -> list[str]:
    lines = [tr("Expected: {answer}", answer=failure.expected)]
    if failure.outcome.output:
        first, *rest = (
            line[:200] for line in failure.outcome.output.split("\n")[-LINES_OF_OUTPUT:]
        )
        lines += [tr("Got: {answer}", answer=first), *rest]
    return lines


def error_output(failure: Failure) -> list[str]:
    errors = failure.outcome.errors
    if not errors or failure.fault not in (Fault.CRASH, Fault.NO_ANSWER):
        return []
    return [tr("The end of its error output:"), *errors.split("\n")[-LINES_OF_OUTPUT:]]


def as_json(verdict: CheckResult) -> dict[str, object]:
    found: dict[str, object] = {"passed": verdict.failure is None, "tried": verdict.tried}
    if failure := verdict.failure:
        found |= {
            "fault": failure.fault,
            "input": failure.puzzle.text,
            "expected": failure.expected,
            "got": failure.outcome.answer,
            "mistake": verdict.reading.mistake if verdict.reading else None,
            "hint": verdict.hint,
            "stderr": failure.outcome.errors,
        }
    return found


def remark(verdict: CheckResult, failure: Failure) -> Remark:
    if (reading := verdict.reading) and reading.mistake:
        return Remark(
            reading.first_difference(failure.puzzle), tr(EXPLANATIONS[reading.mistake][1])
        )
    got = failure.outcome.answer
    if isinstance(got, int) and 0 <= got < failure.expected:
        return Remark(got, tr("Your program ends the game here, but the snake goes on."))
    return Remark(failure.expected, tr("The game ends here, which is not what your program says."))
