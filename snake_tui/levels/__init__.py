"""Levels in and out of files. Anything wrong with one raises `LevelError`."""

from snake_tui.levels.errors import LevelError
from snake_tui.levels.files import load_level, parse_level
from snake_tui.levels.packs import builtin_level
from snake_tui.levels.twist_revisions import twist_tuning
from snake_tui.levels.writer import dump_level

__all__ = ["LevelError", "builtin_level", "dump_level", "load_level", "parse_level", "twist_tuning"]
