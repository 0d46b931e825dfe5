"""What holds for every screen: how it is opened, where it reads the disk, and its words."""

import ast
import asyncio
import gettext
import inspect
import re
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from functools import cache
from pathlib import Path
from pkgutil import resolve_name

import pytest

import snake_tui
from snake_tui import translation
from snake_tui.pit.names import RIVALS
from snake_tui.storage import database
from snake_tui.ui import routes
from snake_tui.ui.kit import waiting
from snake_tui.ui.pages.dialog import Dialog
from snake_tui.ui.records.widgets.death_map import DeathMap
from tests.ui.player import Player, playing
from tests.ui.sample_data import furnish
from tests.ui.tours import TOURS

SOURCE = Path(snake_tui.__file__).parent


def test_every_route_leads_to_something_that_takes_its_arguments():
    declared = ast.parse(inspect.getsource(routes)).body
    counts = {n.target.id: len(n.annotation.slice.elts) for n in declared if hasattr(n, "target")}
    assert len(counts) > 10
    for name, count in counts.items():
        target = resolve_name(getattr(routes, name).target)
        context = ["context"] if inspect.iscoroutinefunction(target) else []
        inspect.signature(target).bind(*context, *range(count))


def test_the_menu_loads_no_other_feature_and_no_slow_library(home):
    home.mkdir()
    (home / "settings.toml").write_text('name = "김뱀"', encoding="utf-8")
    code = "import sys, snake_tui.ui.app as app; app.SnakeApp(); print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    features = {name.split(".")[2] for name in loaded if re.match(r"snake_tui\.ui\.\w+\.", name)}
    assert features <= {"home", "kit", "look", "pages", "terminal"} and "home" in features
    assert not loaded & {"filelock", "tomlkit", "sqlite3", "snake_tui.engine"}


def test_a_stage_loads_neither_descent_nor_the_pit():
    modules = "cli.arguments", "cli.boards", "ui.home.progress", "ui.game.opening", "ui.game.screen"
    code = f"import sys, {', '.join(f'snake_tui.{name}' for name in modules)}; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "snake_tui.engine" in loaded and not loaded & {"snake_tui.descent", "snake_tui.pit"}


async def test_a_locked_database_leaves_the_keys_working(home, monkeypatch):
    monkeypatch.setattr(database, "BUSY_WAIT_S", 60)
    monkeypatch.setattr(waiting, "NOTICEABLE_S", 0.01)
    furnish()
    async with playing() as player:
        with closing(sqlite3.connect(home / "snake.db")) as other:
            other.execute("BEGIN EXCLUSIVE")
            await player.pilot.press("end", "up")
            for key, words in (("enter", "Statistics"), ("escape", "Classic")):
                await player.pilot.press(key)
                while "Loading" not in player.text or words not in player.text:
                    await player.pilot.pause()
        await player.settle()
        assert "★ 8/" in player.text and "Loading" not in player.text


class Capitals(gettext.NullTranslations):
    """A language in which no word has a small letter."""

    def gettext(self, message):
        return re.sub(r"\{.*?\}|[a-z]+", lambda m: m[0] if "{" in m[0] else m[0].upper(), message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)


# Names from the tours' own files and settings, and what is printed on keys.
NOT_OURS = (
    r"Ann|Bo\b|Player|Two Rooms|Serpent's Den|snake-dark|Esc|Enter|Space|Ctrl|Del|Home|End|\dx\d"
)
NOT_OURS += r"|cmd /c echo|wc -l|\d=(wall|floor)|snake-tui race|SNK\w+(\s+\w+){0,2}|Two|Roo\w*"
NOT_OURS += r"|Bite|First|Cy\b|Di\b|ssh( -p)?|SHA256:\w+|kfm-2xw-9pd|-o\s|IdentitiesOnly=yes|-i\s"
NOT_OURS += r"|download\.json|a-long-name[\w.-]*"
NOT_OURS_IN = {"lost_turn": r"|\b(left|right)\b"}  # A bot's moves, as the protocol spells them.
NOT_OURS_IN["file_picker"] = r"|replays|friends|orchard-3\.json|Backspace"
NOT_OURS_IN |= dict.fromkeys(("descent_end", "descent_loss"), r"|-r\d")  # The end of a seed.
NOT_OURS_IN["descent_offer"] = "|Third"  # It is translated, and then given one capital.
_RIVALS = "".join(rf"|{name}\b" for name in RIVALS)
NOT_OURS_IN |= dict.fromkeys(("pit", "life_over", "pit_with_friends"), _RIVALS)

_watchers = []


@cache
def listen_for_audit_events():
    """A hook can never be removed and slows every later test, so it is added only when needed."""
    sys.addaudithook(lambda event, args: [watch(event, args) for watch in _watchers])


@pytest.mark.slow
@pytest.mark.parametrize("name", TOURS)
async def test_a_screen_translates_its_words_leaves_the_disk_to_threads_and_fits_its_footer(
    name, home, monkeypatch
):
    def watch(event, args):
        is_disk = event in ("open", "os.listdir", "os.scandir") and str(home) in str(args[0])
        if is_disk and threading.current_thread() is threading.main_thread():
            stalls.append(args[0])

    def read(store, *args, read=snake_tui.storage.store.Store.read):
        watch("open", [home])
        return read(store, *args)

    stalls, find = [], Player.find
    listen_for_audit_events()
    furnish()
    monkeypatch.setattr(translation, "catalogue", Capitals())
    monkeypatch.setattr(translation, "use_language", lambda *_: None)
    monkeypatch.setattr(Player, "find", lambda self, words: find(self, words.upper()))
    monkeypatch.setattr(Player, "sees", lambda *_: None)
    monkeypatch.setattr(snake_tui.storage.store.Store, "read", read)
    async with playing() as player:
        _watchers.append(watch)
        try:
            await TOURS[name](player)
        finally:
            _watchers.clear()
        assert stalls == []
        ours = re.sub(NOT_OURS + NOT_OURS_IN.get(name, ""), "", player.text)
        assert re.findall(r"\w*[a-z]\w*", ours) == []
        await player.pilot.resize_terminal(50, 15)
        await player.settle()
        row = player.screen.query("#bar, Footer").exclude("Bar").first()  # Not a ProgressBar's.
        row.visible = True  # A board's words may have taken its place.
        await player.settle()
        while not (keys := row.walk_children()):
            await player.settle()  # The footer is being rebuilt.
        assert 0 < max(key.region.right for key in keys) <= 50


async def test_a_tab_can_be_left_and_opened_again_while_it_is_still_mounting(monkeypatch):
    async def dawdle(_):
        is_composing.set()
        await asyncio.sleep(0.2)

    is_composing = asyncio.Event()
    monkeypatch.setattr(DeathMap, "on_compose", dawdle, raising=False)
    furnish()
    async with playing() as player:
        await player.choose("Records")
        player.screen.action_turn(1)
        await is_composing.wait()
        player.screen.action_turn(1)
        player.screen.action_turn(-1)
        await asyncio.sleep(0.3)
        await player.settle()
        player.sees("Worst:")


async def test_a_dialog_that_is_due_after_the_app_has_ended_is_dropped():
    async with playing() as player:
        await player.press("q")
    player.app.push_screen(Dialog("Game over"))
    assert player.app.screen_stack == []


def test_every_variable_says_what_it_holds():
    for path in SOURCE.rglob("*.py"):
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        names = {node.id for node in nodes if isinstance(node, ast.Name)}
        assert not names & {"it", "its", "each"}, path


@pytest.mark.parametrize("edition", ["first", "second"])
def test_no_two_classes_share_a_name(edition):
    """Each system's `Terminal` is the same thing, and so are the namesakes in two editions."""
    paths = (path for path in SOURCE.rglob("*.py") if edition not in path.relative_to(SOURCE).parts)
    trees = (ast.parse(path.read_text(encoding="utf-8")) for path in paths)
    names = [node.name for tree in trees for node in tree.body if isinstance(node, ast.ClassDef)]
    repeated = {name for name in names if name[0] != "_" and names.count(name) > 1}
    assert repeated == {"Terminal"}
