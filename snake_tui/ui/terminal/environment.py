"""What is settled before Textual is imported, and what the terminal is able to draw."""

import codecs
import os
import re
import select
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from snake_tui.ui.kit.look.abilities import Abilities

ANSWER_WAIT_S = 0.5

# One each of the blocks, lines and shapes whose width Unicode leaves to the terminal.
_AMBIGUOUS = "█─●"


def is_served() -> bool:
    """Under `textual serve` there is no terminal, and the standard streams are its protocol."""
    return "TEXTUAL_DRIVER" in os.environ


def prepare() -> Abilities:
    # At Textual's default of 60, a key can wait 17 ms to be drawn.
    os.environ.setdefault("TEXTUAL_FPS", "1000")
    # Under the kitty protocol, keys arrive by layout: Ctrl+C is lost on a Russian one.
    os.environ["TEXTUAL_DISABLE_KITTY_KEY"] = "1"
    if not os.environ.get("NO_COLOR"):  # Textual takes an empty one for set; its standard does not.
        os.environ.pop("NO_COLOR", None)
    if is_served():
        return Abilities()
    for stale in ("COLUMNS", "LINES"):  # If exported, they would hide every resize.
        os.environ.pop(stale, None)
    encoding = _encoding()
    is_east_asian = any(_locale(kind)[:2] in ("ko", "ja", "zh") for kind in ("LC_CTYPE", "LANG"))
    return Abilities(encoding, encoding == "utf-8" and is_east_asian and _draws_ambiguous_wide())


@contextmanager
def output_on_terminal() -> Iterator[None]:
    """Textual measures standard output, and on Windows it also draws there."""
    if is_served() or os.isatty(1):
        yield
        return
    sys.stdout.flush()
    redirected = os.dup(1)
    os.dup2(2, 1)
    try:
        yield
    finally:
        sys.stdout.flush()
        os.dup2(redirected, 1)
        os.close(redirected)


def _locale(category: str) -> str:
    return next(filter(None, map(os.environ.get, ("LC_ALL", category, "LANG"))), "")


def _encoding() -> str:
    """Python writes UTF-8 in the C locale and in one that is not installed, so the name counts."""
    encoding, name = codecs.lookup(sys.stderr.encoding).name, _locale("LC_CTYPE")
    codeset = re.search(r"\.([\w-]+)", name)
    is_other = name in ("C", "POSIX") or (codeset and not re.fullmatch("(?i)utf-?8", codeset[1]))
    return "ascii" if encoding == "utf-8" and is_other else encoding


def _draws_ambiguous_wide() -> bool:
    """Write a few such characters, and ask the terminal where its cursor has got to."""
    if sys.platform == "win32":
        return False
    import termios
    import tty

    modes, answer = termios.tcgetattr(0), b""
    deadline = time.monotonic() + ANSWER_WAIT_S
    try:
        tty.setraw(0, termios.TCSANOW)
        os.write(2, f"\r{_AMBIGUOUS}\x1b[6n\r\x1b[K".encode())
        while not (position := re.search(rb"\x1b\[\d+;(\d+)R", answer)):
            left_s = deadline - time.monotonic()
            if left_s <= 0 or not select.select([0], [], [], left_s)[0]:
                return False
            answer += os.read(0, 64)
        return int(position[1]) > len(_AMBIGUOUS) + 1
    finally:
        termios.tcsetattr(0, termios.TCSANOW, modes)
        if b"\x03" in answer:
            raise KeyboardInterrupt
