"""Seeded storms of keys, clicks and resizes over every screen, in real ptys.

Usage: python -m tests.storm COUNT [FIRST_SEED]
"""

import os
import random
import signal
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from snake_tui.battlesnake.logs.writing import dump_log
from snake_tui.formats.recordings import load_recording
from snake_tui.puzzle.examples import EXAMPLES
from tests.helpers import FIXTURES, descended
from tests.terminal import COMMAND, DOWN, END, HOME, LEFT, RIGHT, UP, Terminal
from tests.ui.player import store
from tests.ui.sample_data import friends_lines, furnish
from tests.workbench.games import SHAPES

EVENTS = 70
SIZES = [(80, 24), (120, 35), (60, 18), (50, 15), (100, 30), (30, 8), (220, 50)]
ESCAPE, FOCUS_OUT, FOCUS_IN = "\x1b", "\x1b[O", "\x1b[I"
KEYS = [
    *(UP, DOWN, LEFT, RIGHT, "\r", " ", "p") * 4,
    *(ESCAPE, ESCAPE, "\t", "\x1b[Z", HOME, END, "\x1b[3~", "\x1b[5~", "\x1b[6~", "\x7f"),
    *(FOCUS_OUT, FOCUS_IN, "\x13", "\x0f", "\x12", "\x1b[1;2B", "\x1b[200~[/]\x1b[201~"),
    *"abcdefghijklmnorstuvwxy0123456789+-[]?Wㅈц",  # Not q, which would end the storm early.
]
# Where each storm begins: the command's arguments, then the entry of the title.
STARTS = {
    "menu": [()],
    "campaign": [(), "Campaign"],
    "lobby": [(), "Versus"],
    "classic": [(), "Classic"],
    "descent page": [(), "Descent"],
    "daily": [(), "Daily"],
    "levels": [(), "Levels"],
    "puzzle": [(), "Baekjoon 3190"],
    "watch": [(), "Watch"],
    "records": [(), "Records"],
    "settings": [(), "Settings"],
    "help": [(), "Help"],
    "game": [("play", "classic", "--size", "12x10", "--wrap")],
    "short game": [("play", "classic", "--size", "6x4", "--tick", 20)],
    "stage": [("play", "--stage", 2)],
    "world": [("play", "--pack", "caverns", "--tick", 30)],
    "descent": [("play", "descent", "--tick", 10)],
    "pit": [("play", "pit", "--tick", 20)],
    "pit pilot": [("autoplay", "pit", "--watch")],
    "pit replay": [("replay", FIXTURES / "pit-1.json")],
    "descent pilot": [("autoplay", "descent", "--watch")],
    "descent replay": [("replay", FIXTURES / "replay-3.json")],
    "cards": [(), "Continue"],
    "match": [("match", "human", "human", "hard", "--size", "9x9")],
    "show": [("match", "easy", "easy", "--watch", "--rules", "royale", "--size", "5x5")],
    "match viewer": [("replay", FIXTURES / "match-1.json")],
    "log viewer": [("replay", "game.jsonl")],
    "game list": [("replay", "games")],
    "race": [("race", "codes.txt")],
    "editor": [("level", "edit")],
    "broken level": [("level", "edit", "broken.toml")],
    "replay": [("replay", FIXTURES / "replay-1.json")],
    "autopilot": [("autoplay", "--watch")],
    "puzzle viewer": [("solve", "input.txt", "--watch")],
}


def random_event(chance):
    """A size to resize to, or what to write at once."""
    if chance.random() < 0.12:
        return chance.choice(SIZES)
    return "".join(_key_or_mouse(chance) for _ in range(chance.choice((1, 1, 1, 2, 4, 9))))


def _key_or_mouse(chance):
    def at():
        return f"{chance.randint(1, 90)};{chance.randint(1, 28)}"

    kind, start = chance.random(), at()
    if kind < 0.75:
        return chance.choice(KEYS)
    if kind < 0.8:
        return f"\x1b[<{chance.choice((35, 64, 65))};{start}M"
    drag = f"\x1b[<32;{at()}M" if kind < 0.84 else ""
    return f"\x1b[<0;{start}M{drag}\x1b[<0;{start}m"


def send_events(terminal, events, chance):
    for event in events:
        if isinstance(event, str):
            terminal.send(event)
        else:
            terminal.resize(*event)
        terminal.listen(chance.choice((0, 0.005, 0.02, 0.05, 0.12)))
        if terminal.process.poll() is not None:
            return


def fault_at_exit(terminal):
    """What is wrong with the way that the game ends, once asked to; or nothing."""
    try:
        status = terminal.wait_for_exit()
    except AssertionError:
        return "it did not end"
    words = terminal.output.rpartition(b"\x1b[?1049l")[2].decode(errors="replace")
    if status or "snake-tui:" in words or "Traceback" in words or "Warning" in words:
        return f"it ended with status {status}: {words[-6000:]}"
    return None if terminal.is_restored else "the terminal was not restored"


def start_of(seed):
    """The name of a seed's start, and whether its data folder is empty.

    Neighbouring seeds differ in that, and so do a start's turns in one lap of them and the next.
    """
    lap, place = divmod(seed, len(STARTS))
    return list(STARTS)[place], (lap + place) % 2 == 0


def storm(seed):
    """The fault that this seed finds, if any. It needs a folder of its own to work in."""
    chance, (name, is_empty) = random.Random(seed), start_of(seed)
    arguments, *clicks = STARTS[name]
    if is_empty:
        clicks = ["Play" if words == "Continue" else words for words in clicks]
    else:
        furnish()
        store(descended(lambda room: room.is_choosing))
    Path("input.txt").write_text(chance.choice(list(EXAMPLES.values())))
    Path("games").mkdir(exist_ok=True)
    Path("games/own.txt").write_text(SHAPES["own log with start and end"])
    Path("games/page.json").write_text(SHAPES["a page"])
    Path("codes.txt").write_text("\n".join(friends_lines()))
    Path("broken.toml").write_text('format = 1\nname = "Broken\nmap = "oo@.."\n')
    Path("game.jsonl").write_text(dump_log(load_recording(FIXTURES / "match-1-royale.json").record))
    # With no PATH, nothing that is typed into the puzzle's check can name a program.
    with Terminal(
        COMMAND, *arguments, env={"HOME": str(Path.cwd()), "PATH": "/nowhere"}
    ) as terminal:
        terminal.wait_until(lambda: b"\x1b[?1049h" in terminal.output)
        if chance.random() < 0.5:
            terminal.answer_position()
        for words in clicks:
            terminal.choose(words)
        send_events(terminal, [random_event(chance) for _ in range(EVENTS)], chance)
        terminal.wait_until_read()
        if chance.random() < 0.7:
            terminal.send("\x03")
        else:
            terminal.process.send_signal(signal.SIGTERM)
        fault = fault_at_exit(terminal)
    folder = "an empty" if is_empty else "a full"
    return fault and f"Seed {seed}, from {name} with {folder} folder: {fault}"


def _storm_apart(seed):
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SNAKE_TUI_HOME"] = f"{folder}/home"
        os.chdir(folder)
        return storm(seed)


def main(count, first=0):
    faults, start = 0, time.monotonic()
    with ProcessPoolExecutor(2 * os.cpu_count()) as pool:  # More than the cores: that is the load.
        for fault in filter(None, pool.map(_storm_apart, range(first, first + count))):
            faults += 1
            print(fault, flush=True)
    print(f"{count} storms in {time.monotonic() - start:.0f} s: {faults} faults")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
