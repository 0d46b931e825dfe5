"""The campaign: its map, with a preview and the goals of the chosen stage."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from sqlite3 import Connection

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from snake_tui.engine import Game
from snake_tui.errors import InputError
from snake_tui.levels import packs
from snake_tui.levels.builtin import autopilot_ms
from snake_tui.levels.packs import Pack
from snake_tui.levels.stage_words import PACKS
from snake_tui.runs import wording
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.setup import Setup
from snake_tui.runs.tables import TableKey
from snake_tui.storage import progress
from snake_tui.storage.shelf import pack_folders, pack_or_error
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.board.widget import Board
from snake_tui.ui.board.world_scene import WorldScene
from snake_tui.ui.campaign.trail import Trail
from snake_tui.ui.campaign.widgets.pack_map import PackMap
from snake_tui.ui.kit import missions, words
from snake_tui.ui.kit.context import Context
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.look import snakes
from snake_tui.ui.pages.page import Page


async def open_campaign(context: Context) -> "CampaignScreen":
    def read() -> tuple[list[Trail], int]:
        shelf = context.places.levels
        own = (pack_or_error(shelf / name) for name in pack_folders(shelf))
        found = [
            *map(packs.built_in, PACKS),
            *(pack for pack in own if isinstance(pack, Pack) and pack.levels),
        ]
        return context.store.read(_trails, found)

    return CampaignScreen(*await context.in_thread(read))


async def open_pack(context: Context, folder: Path) -> "CampaignScreen":
    pack = await context.in_thread(lambda: packs.from_folder(folder))
    for fault in pack.faults[:3]:
        context.warn(tr("left out: {fault}", fault=fault))
    if not pack.levels:
        raise InputError(tr("it has no level that can be read"), source=str(folder))
    return CampaignScreen(*await context.in_thread(lambda: context.store.read(_trails, [pack])))


def _trails(db: Connection, found: Sequence[Pack]) -> tuple[list[Trail], int]:
    """The progress in each pack, and the stars that count toward skins."""
    trails = [Trail(pack, progress.clears_by_stage(db, CAMPAIGN.setup(1, pack))) for pack in found]
    return trails, progress.total_stars(db)


class CampaignScreen(Page[None]):
    CSS_PATH = sheets("campaign")
    AUTO_FOCUS = "PackMap"
    BINDINGS = [
        bind("p", "play", tr_noop("Play"), show=False),
        bind("t", "scores", tr_noop("Best runs")),
        bind("v", "watch", tr_noop("Autopilot")),
    ]

    def __init__(self, trails: Sequence[Trail], stars: int) -> None:
        super().__init__()
        self.map, self._stars = PackMap(trails), stars

    def content(self) -> ComposeResult:
        yield Static(id="heading")
        yield self.map
        with Horizontal(id="stage"):
            yield Static(id="facts")
            yield Board(is_chequered=True)

    @property
    def _setup(self) -> Setup:
        return CAMPAIGN.setup(self.map.stage, self.map.trail.pack)

    def on_mount(self) -> None:
        self._show_next_skin()
        self.map.lead_on()

    def on_pack_map_moved(self) -> None:
        chosen, stage, board = self._setup, self.map.stage, self.query_one(Board)
        game = Game(chosen.levels[stage - 1], stage=stage)
        board.scenery = chosen.pack
        board.show(WorldScene(game.world))
        facts = Content("\n").join(_facts(self.map.trail, chosen, game))
        self.query_one("#facts", Static).update(facts, layout=False)

    def action_play(self) -> None:
        if self.map.trail.is_open(stage := self.map.stage):
            self.go(routes.PLAY(self._setup, PlayOptions()), self._reload)
        else:
            self.context.inform(tr("Clear stage {stage} to unlock this one.", stage=stage - 1))

    def action_scores(self) -> None:
        table = TableKey.of(self._setup, self.context.settings.speed, self._setup.first_stage)
        self.go(routes.RECORDS(table, ""), self._reload)

    def action_watch(self) -> None:
        self.go(routes.AUTOPILOT(self._setup), self._reload)

    def _reload(self) -> None:
        store, found = self.context.store, [trail.pack for trail in self.map.trails]
        self.load(lambda: store.read(_trails, found), lambda read: self._show(*read))

    def _show(self, trails: list[Trail], stars: int) -> None:
        has_advanced = self.map.trail.clears.keys() != trails[self.map.index].clears.keys()
        self.map.trails, self._stars = trails, stars
        self._show_next_skin()
        if has_advanced:
            self.map.lead_on()
        else:
            self.map.action_step(0)

    def _show_next_skin(self) -> None:
        heading = Text(tr("Campaign") + f"  ★ {self._stars}")
        if coming := snakes.next_to_unlock(self._stars):
            promise = f"    {snakes.promise(coming)} ", "not bold"
            heading = Text.assemble(heading, promise, *self.context.skin.snake_sample(coming))
        self.query_one("#heading", Static).update(heading)


def _facts(trail: Trail, chosen: Setup, game: Game) -> Iterator[Content]:
    stage, mission, clear = game.stage, game.level.mission, trail.clears.get(game.stage)
    yield Content.styled(f"{stage}. {chosen.stage_info(stage).title}", "bold $text-primary")
    if said := chosen.stage_info(stage).words:
        yield Content.styled(tr(said.idea), "dim")
    yield from map(Content, missions.goals(game))
    notes = missions.star_notes(mission) if mission else []
    if mission and mission.challenge:
        earned = (clear.in_par, clear.in_challenge) if clear else (False, False)
        notes = [
            f"{'★' if has else '☆'} {note}"
            for has, note in zip(earned[-len(notes) :], notes, strict=True)
        ]
    if medal_ms := autopilot_ms(chosen.pack, stage):
        notes.append(
            f"{words.MEDAL} " + tr("Beat the autopilot: {time}", time=wording.exact(medal_ms))
        )
    yield from (Content.styled(note, "$text-accent") for note in notes)
    for fault in trail.pack.faults:
        name = printable(Path(fault.source).name)
        yield Content.styled(tr("left out: {fault}", fault=name), "$text-error")
