"""Every key on every screen: none crashes, and none that the footer or Help offers is idle."""

import pkgutil
from contextlib import AsyncExitStack
from functools import partial
from importlib import import_module

import pytest

from snake_tui import ui
from snake_tui.ui import routes
from snake_tui.ui.kit.destination import Route
from snake_tui.ui.pages.page import Page
from tests.helpers import posix_only
from tests.ui.sweep import offers
from tests.ui.sweep.scenes import EVERYBODY, FULL, GUESTS, PLAYERS, SCENES
from tests.ui.sweep.steps import furnish_fully
from tests.ui.sweep.visitor import Open, visiting

pytestmark = posix_only  # Windows does not host.


@pytest.fixture(scope="session")
def furniture(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SNAKE_TUI_HOME", str(folder := tmp_path_factory.mktemp("furniture")))
        furnish_fully()
    return folder


class Trial:
    """Tries keys in a scene. After a key that cannot be undone, a new game is taken there."""

    def __init__(self, scene, new_game, open_game):
        self._scene, self._new_game, self._open_game = scene, new_game, open_game
        self._visitor = self._start = None

    async def arrive(self):
        if self._visitor is None:
            await self._open_game.aclose()  # If it has crashed, this raises its error.
            visitor = self._visitor = await self._open_game.enter_async_context(self._new_game())
            assert type(visitor.screen).__name__ == self._scene.screen, visitor.text
            self._start = visitor.look()
        return self._visitor

    async def acts_at_once(self, key):
        visitor = await self.arrive()
        print("Pressing", key)  # After a crash, the report ends with the key that caused it.
        await visitor.press(key)
        if visitor.look() == self._start:
            return False
        await visitor.try_to_undo(key, self._start)
        if visitor.look() != self._start:
            self._visitor = None
        return True

    async def acts_later(self, keys):
        """Whether one of the keys changes what happens next, as a turn does."""
        untouched = await self._look_after_a_while()
        for key in keys:
            if await self._look_after_a_while(key) != untouched:
                return True
        return False

    async def _look_after_a_while(self, *keys):
        self._visitor = None  # Earlier keys may have left turns waiting, which do not show.
        visitor = await self.arrive()
        await visitor.press(*keys)
        await visitor.let_time_pass()
        return visitor.look()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "visit"), [(name, visit) for name, scene in SCENES.items() for visit in scene.visits]
)
async def test_every_key(name, visit, tmp_path, furniture):
    scene, (folder, role) = SCENES[name], visit.split("-")
    new_game = partial(
        visiting, scene.steps, tmp_path, furniture if folder == "full" else None, role
    )
    async with AsyncExitStack() as open_game:
        trial = Trial(scene, new_game, open_game)
        screen = (await trial.arrive()).screen
        offered, bindings = offers.in_footer(screen), screen.active_bindings
        takes_any_key = await trial.acts_at_once(offers.UNUSED_KEY)
        keys = offers.keys_to_press(bindings, takes_any_key)
        acting = {key for key in keys if await trial.acts_at_once(key)}
        if scene.help_keys:
            visitor = await trial.arrive()
            await visitor.press(*scene.help_keys)
            offered |= offers.in_help(visitor.screen)
        idle = [
            offer
            for offer, its_keys in offered.items()
            if acting.isdisjoint(its_keys) and not await trial.acts_later(its_keys)
        ]
    assert not idle, f"These do nothing: {', '.join(idle)}"


def test_every_route_is_taken():
    steps = [step for scene in SCENES.values() for step in scene.steps]
    taken = [step.route for step in steps if isinstance(step, Open)]
    named = {name: route for name, route in vars(routes).items() if isinstance(route, Route)}
    assert [name for name, route in named.items() if route not in taken] == []


def test_every_screen_has_a_scene():
    for module in pkgutil.walk_packages(ui.__path__, "snake_tui.ui."):
        if ".terminal." not in module.name:  # Some of those are for another system.
            import_module(module.name)
    bases = {"LivePage", "MatchPage", "Paced", "Viewer", "ResultDialog", "FolderScreen"}
    assert names_of_subclasses(Page) - bases == {scene.screen for scene in SCENES.values()}


def test_everybody_comes_to_each_screen_that_they_can_reach():
    only_for = {
        **dict.fromkeys(["GuestName", "HostedPitScreen", "RoomsScreen", "RoomScreen"], GUESTS),
        **dict.fromkeys(["FilePicker", "CheckScreen"], PLAYERS),
        **dict.fromkeys(["DescentPage", "CollectionScreen", "PackScreen", "PackPicker"], FULL),
    }
    missing = {
        scene.screen: set(only_for.get(scene.screen, EVERYBODY)) for scene in SCENES.values()
    }
    for scene in SCENES.values():
        missing[scene.screen] -= set(scene.visits)
    assert {screen: visits for screen, visits in missing.items() if visits} == {}


def names_of_subclasses(base):
    own = [cls for cls in base.__subclasses__() if cls.__module__.startswith("snake_tui.")]
    return {name for cls in own for name in (cls.__name__, *names_of_subclasses(cls))}
