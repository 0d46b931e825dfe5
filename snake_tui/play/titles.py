"""What modes, levels and score tables are called on screen. What is stored stays English."""

import re

from snake_tui.levels import packs
from snake_tui.levels.arenas import ARENAS
from snake_tui.levels.stage_words import PACKS, StageWords
from snake_tui.play.setup import Mode, Setup, pack_of
from snake_tui.play.terms import Speed, Standing
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop

MODES = {
    Mode.CAMPAIGN: tr_noop("Campaign"),
    Mode.ORIGINAL: tr_noop("Original"),
    Mode.CLASSIC: tr_noop("Classic"),
    Mode.DAILY: tr_noop("Daily"),
    Mode.CUSTOM: tr_noop("Custom"),
    Mode.PUZZLE: tr_noop("Puzzle"),
}
SPEEDS = {Speed.SLOW: tr_noop("slow"), Speed.NORMAL: tr_noop("normal"), Speed.FAST: tr_noop("fast")}
RULE_NAMES = {
    "party": tr_noop("Party"),
    "standard": tr_noop("Standard"),
    "wrapped": tr_noop("Wrapped"),
    "constrictor": tr_noop("Constrictor"),
    "royale": tr_noop("Royale"),
    "solo": tr_noop("Solo"),
}
RIVALS = {"easy": tr_noop("Easy"), "normal": tr_noop("Normal"), "hard": tr_noop("Hard")}
STANDINGS = {
    Standing.RANKED: tr_noop("ranked"),
    Standing.UNRANKED: tr_noop("unranked"),
    Standing.PRACTICE: tr_noop("practice"),
}


def board_title(mode: str, board: str, stored_title: str) -> str:
    """From the keys that a run is stored under. A user's level keeps its own name."""
    if mode == Mode.CAMPAIGN:
        return pack_title(pack_of(mode, board))
    if mode == Mode.ORIGINAL:
        return tr(MODES[Mode(mode)])
    if mode == Mode.DAILY and re.fullmatch(r"\d+-\d+-\d+", board):
        return tr("Daily {date}", date=board)
    if mode == Mode.CLASSIC and (key := re.fullmatch(r"(\d+x\d+)( wrapping)?", board)):
        title = tr_noop("Classic {size} wrapping") if key[2] else tr_noop("Classic {size}")
        return tr(title, size=key[1])
    return printable(stored_title)


def seat_title(name: str) -> str:
    """A rival that was given no name is stored under its strength, and perhaps a number."""
    strength, space, number = name.partition(" ")
    return tr(RIVALS[strength]) + space + number if strength in RIVALS else name


def arena_title(name: str) -> str:
    return tr(name) if name in ARENAS.values() else name


def table_title(mode: str, board: str, stored_title: str) -> str:
    """Like `board_title`, but it also says that a pack is the campaign's."""
    title = board_title(mode, board, stored_title)
    return tr(MODES[Mode.CAMPAIGN]) + f": {title}" if mode == Mode.CAMPAIGN else title


def pack_title(name: str) -> str:
    return tr(PACKS[name].title) if name in PACKS else printable(name.removeprefix(packs.OWN))


def stage_title(mode: str, board: str, stored_title: str, stage: int) -> str:
    title = board_title(mode, board, stored_title)
    if mode == Mode.CAMPAIGN:
        return tr("{title}, stage {stage}", title=title, stage=stage)
    return title


def level_title(setup: Setup, stage: int = 1) -> str:
    level = setup.levels[stage - 1]
    if setup.mode is Mode.CAMPAIGN:
        return tr(words.name) if (words := stage_words(setup, stage)) else level.name
    if setup.mode is Mode.CUSTOM:
        return level.name
    return board_title(setup.mode, setup.board, level.name)


def stage_words(setup: Setup, stage: int) -> StageWords | None:
    """For a built-in stage. A replay file may bring any levels under a pack's name."""
    if setup.mode is not Mode.CAMPAIGN or setup.pack not in PACKS:
        return None
    is_ours = packs.built_in(setup.pack).levels[stage - 1 : stage] == (setup.levels[stage - 1],)
    return PACKS[setup.pack].stages[stage - 1] if is_ours else None


def with_speed(title: str, speed: str) -> str:
    if speed == Speed.NORMAL:
        return title
    return tr("{title}, {speed}", title=title, speed=tr(SPEEDS[Speed(speed)]))
