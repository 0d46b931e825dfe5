"""The map of all packs, with a preview and the goals of the chosen stage."""

from collections.abc import Sequence
from pathlib import Path
from sqlite3 import Connection

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from snake_tui.engine import Game
from snake_tui.errors import InputError
from snake_tui.levels import packs
from snake_tui.levels.packs import Pack
from snake_tui.levels.stage_words import PACKS
from snake_tui.play.modes import CAMPAIGN
from snake_tui.play.setup import Setup
from snake_tui.play.terms import Terms
from snake_tui.storage import progress
from snake_tui.storage.shelf import pack_folders, pack_or_error
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.campaign.widgets.pack_map import PackMap, Trail
from snake_tui.ui.kit import missions, words
from snake_tui.ui.kit.board.widget import Board
from snake_tui.ui.kit.board.world_scene import WorldScene
from snake_tui.ui.kit.context import Context
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.pages.page import Page
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.choice import Choice


async def open_campaign(context: Context) -> "CampaignScreen":
    def read() -> list[Trail]:
        shelf = context.places.levels
        own = (pack_or_error(shelf / name) for name in pack_folders(shelf))
        found = [
            *map(packs.built_in, PACKS),
            *(it for it in own if isinstance(it, Pack) and it.levels),
        ]
        return context.store.read(_trails, found)

    return CampaignScreen(await context.in_thread(read))


async def open_pack(context: Context, folder: Path) -> "CampaignScreen":
    pack = await context.in_thread(lambda: packs.from_folder(folder))
    for fault in pack.faults[:3]:
        context.warn(tr("left out: {fault}", fault=fault))
    if not pack.levels:
        raise InputError(tr("it has no level that can be read"), source=str(folder))
    return CampaignScreen(await context.in_thread(lambda: context.store.read(_trails, [pack])))


def _trails(db: Connection, found: Sequence[Pack]) -> list[Trail]:
    def trail(pack: Pack) -> Trail:
        stored, key = progress.clears(db, pack.name), CAMPAIGN.setup(1, pack).progress_key
        keys = {stage: key(stage) for stage in range(1, len(pack.levels) + 1)}
        return Trail(pack, {stage: stored[key] for stage, key in keys.items() if key in stored})

    return list(map(trail, found))


class CampaignScreen(Page[None]):
    CSS_PATH = sheets("kit/browser", "campaign")
    AUTO_FOCUS = "PackMap"
    BINDINGS = [
        bind("p", "play", tr_noop("Play"), show=False),
        bind("v", "watch", tr_noop("Watch the autopilot")),
    ]
    heading = tr_noop("Campaign")

    def __init__(self, trails: Sequence[Trail]) -> None:
        super().__init__()
        self.map = PackMap(trails)

    def content(self) -> ComposeResult:
        with Horizontal(id="browser"):
            with Vertical(id="list"):
                yield self.map
                yield Choice(tr("Play"), "p", id="play", action="play")
                yield Choice(tr("Watch the autopilot"), "v", id="watch", action="watch")
            with Vertical(id="detail"):
                yield Board(is_chequered=True)
                yield Static(id="facts")

    @property
    def _setup(self) -> Setup:
        trail, stage = self.map.chosen
        return CAMPAIGN.setup(stage, trail.pack)

    def on_mount(self) -> None:
        self.map.lead_on()

    def on_pack_map_moved(self) -> None:
        (trail, stage), chosen = self.map.chosen, self._setup
        game, said = (
            Game(chosen.levels[stage - 1], stage=stage),
            chosen.mode.stage_words(chosen, stage),
        )
        clear, mission, board = trail.clears.get(stage), game.level.mission, self.query_one(Board)
        board.scenery = chosen.pack
        board.show(WorldScene(game.world))
        state = "" if trail.is_open(stage) else tr("locked")
        if clear:
            state = tr("best {time}", time=words.clock(clear.best_ms))
        notes = missions.star_notes(mission) if mission else []
        if mission and mission.challenge:
            earned = (clear.in_par, clear.in_challenge) if clear else (False, False)
            notes = [
                f"{'☆★'[it]} {note}" for it, note in zip(earned[-len(notes) :], notes, strict=True)
            ]
        facts = [
            Content.assemble(
                (chosen.mode.level_title(chosen, stage), "bold $text-primary"), f"  {state}"
            ),
            *([Content.styled(tr(said.idea), "dim")] if said else []),
            *map(Content, missions.goals(game)),
            *(Content.styled(note, "$text-accent") for note in notes),
            *(
                Content.styled(
                    tr("left out: {fault}", fault=printable(Path(it.source).name)), "$text-error"
                )
                for it in trail.pack.faults
            ),
        ]
        self.query_one("#facts", Static).update(Content("\n").join(facts))
        self.query_one("#play").disabled = not trail.is_open(stage)

    def action_play(self) -> None:
        trail, stage = self.map.chosen
        if trail.is_open(stage):
            self.go(routes.PLAY(self._setup, Terms()), self._reload)
        else:
            self.context.inform(tr("Clear stage {stage} to unlock this one.", stage=stage - 1))

    def action_watch(self) -> None:
        self.go(routes.AUTOPILOT(self._setup), self._reload)

    def _reload(self) -> None:
        store, found = self.context.store, [trail.pack for trail in self.map.trails]
        self.load(lambda: store.read(_trails, found), self._show)

    def _show(self, trails: list[Trail]) -> None:
        here = self.map.trails.index(self.map.chosen[0])
        has_advanced = self.map.trails[here].clears.keys() != trails[here].clears.keys()
        self.map.trails = trails
        if has_advanced:
            self.map.lead_on(here)
        else:
            self.map.action_move(0, 0)
