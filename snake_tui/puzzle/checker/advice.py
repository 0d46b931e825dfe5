"""What to tell a student whose trouble is the command or the input, and not the game's rules."""

import os
import re
import shutil
from collections.abc import Collection
from enum import StrEnum
from pathlib import Path

from snake_tui.errors import InputError, reason
from snake_tui.puzzle.checker.program import Fault, InputFileError, Program, ProgramResult
from snake_tui.system.processes.commands import has_shell_syntax
from snake_tui.system.processes.native import native
from snake_tui.translation import tr, tr_noop

# By a source file's suffix: how it is compiled, and how it is then run.
_HOW_TO_RUN = {
    ".py": ("", "python {file}"),
    ".js": ("", "node {file}"),
    ".rb": ("", "ruby {file}"),
    ".c": ("gcc {file}", "{compiled}"),
    ".cc": ("g++ {file}", "{compiled}"),
    ".cpp": ("g++ {file}", "{compiled}"),
    ".rs": ("rustc {file}", "./{stem}"),
    ".go": ("go build {file}", "./{stem}"),
    ".java": ("javac {file}", "java {stem}"),
    ".kt": ("kotlinc {file} -include-runtime -d main.jar", "java -jar main.jar"),
}
_NO_CLASS = re.compile("ClassNotFoundException|NoClassDefFoundError|load main class")
_NO_INPUT_FILE = re.compile(r"(?i)(\w\.(txt|in)\b)")


class Advice(StrEnum):
    IGNORES_INPUT = "ignores-standard-input"
    JAVA_CLASS = "java-class-not-found"
    SHELL_SYNTAX = "shell-syntax"


HINTS = {
    Advice.IGNORES_INPUT: tr_noop(
        "It seems to ignore standard input. The judge gives the input there, "
        "not in a file such as input.txt."
    ),
    Advice.JAVA_CLASS: tr_noop(
        "Java cannot find that class. Compile first, and give the class's exact name "
        "with no .class, as in `java Main`."
    ),
    Advice.SHELL_SYNTAX: tr_noop(
        "No shell runs the command, so &&, ;, | and < do not work in it. "
        "Compile first, and give only the command that runs your program."
    ),
}


def hint_for(
    program: Program, failed: ProgramResult, outcomes: Collection[ProgramResult]
) -> Advice | None:
    """Advice on why a program fails. `outcomes` are those of all the inputs that were tried."""
    if has_shell_syntax(program.command):
        return Advice.SHELL_SYNTAX
    if failed.fault is Fault.CRASH and _NO_CLASS.search(failed.errors):
        return Advice.JAVA_CLASS
    # A program may map or reopen its input and leave no trace, but then its answers vary.
    is_deaf = len(outcomes) > 1 and {(got.has_read_input, got.output) for got in outcomes} == {
        (False, failed.output)
    }
    if is_deaf and (failed.fault is None or _NO_INPUT_FILE.search(failed.errors)):
        return Advice.IGNORES_INPUT if failed.output or failed.fault or not failed.errors else None
    return None


def refusal(program: Program, error: Exception) -> InputError:
    """The error for a program that could not be started."""
    if isinstance(error, InputFileError):
        cause = tr_noop("the temporary folder is full or cannot be written ({reason})")
        return InputError(tr(cause, reason=reason(error)), source=error.filename or "")
    return InputError(_why_not_started(program, error), source=program.words[0])


def _why_not_started(program: Program, error: Exception) -> str:
    name, path = program.words[0], Path(program.words[0])
    if has_shell_syntax(program.command):
        return tr(HINTS[Advice.SHELL_SYNTAX])
    if how := _HOW_TO_RUN.get(path.suffix.lower()):
        fields = {
            "file": native.quote(name),
            "stem": path.stem,
            "compiled": native.COMPILED_PROGRAM,
        }
        compile_it, command = (step.format_map(fields) for step in how)
        if not shutil.which("python"):
            command = command.replace("python ", "python3 ", 1)
        if not compile_it:
            return tr("this is a source file; check `{command}`", command=command)
        advice = tr_noop(
            "this is a source file; compile it with `{compile}`, and check `{command}`"
        )
        return tr(advice, compile=compile_it, command=command)
    if name == path.name and os.path.lexists(name):
        return tr("a program in this folder is run as `./{name}`", name=name)
    return tr("cannot be started ({reason})", reason=reason(error))
