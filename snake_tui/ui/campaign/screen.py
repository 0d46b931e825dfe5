"""The campaign: its map, with a preview and the goals of the chosen stage."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from sqlite3 import Connection

from rich.text import Text
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from snake_tui.engine import Game
from snake_tui.errors import InputError
from snake_tui.levels import packs
from snake_tui.levels.builtin import autopilot_ms, earns_medal
from snake_tui.levels.packs import Pack
from snake_tui.levels.stage_words import COURSE, PACKS
from snake_tui.levels.twist_names import twist_lines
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
from snake_tui.ui.campaign.trail import Trail
from snake_tui.ui.campaign.widgets.pack_map import PackMap
from snake_tui.ui.campaign.widgets.pack_tabs import PackTabs
from snake_tui.ui.campaign.widgets.stage_row import StageRow
from snake_tui.ui.kit import missions, words
from snake_tui.ui.kit.context import Context
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.panel import retitle, titled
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
    heading = tr_noop("Campaign")
    BINDINGS = [
        bind("p", "play", tr_noop("Play"), show=False),
        bind("t", "scores", tr_noop("Best runs")),
        bind("v", "watch", tr_noop("Autopilot")),
    ]

    def __init__(self, trails: Sequence[Trail], stars: int) -> None:
        super().__init__()
        self.map, self._stars = PackMap(trails), stars

    def beside_heading(self) -> ComposeResult:
        yield PackTabs([packs.pack_title(trail.pack.name) for trail in self.map.trails])
        yield Static(id="stars")

    def content(self) -> ComposeResult:
        yield titled(self.map).add_class("-flush")
        yield StageRow()

    @property
    def _setup(self) -> Setup:
        return CAMPAIGN.setup(self.map.stage, self.map.trail.pack)

    def on_mount(self) -> None:
        self.map.lead_on()

    def on_pack_tabs_chosen(self, event: PackTabs.Chosen) -> None:
        self.map.show_pack(event.index)

    def on_pack_map_moved(self) -> None:
        chosen, stage = self._setup, self.map.stage
        game = Game(
            chosen.levels[stage - 1], stage=stage, twist_tuning=chosen.twist_revision.tuning
        )
        title = tr("Mission {stage}: {title}", stage=stage, title=chosen.stage_info(stage).title)
        parts = _mission(self.map.trail, chosen, game)
        self.query_one(StageRow).show(title, parts, game.world, chosen.pack)
        self.query_one(PackTabs).choose(self.map.index)
        self._show_stars()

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
        if has_advanced:
            self.map.lead_on()
        else:
            self.map.action_step(0)

    def _show_stars(self) -> None:
        """All the stars, those of the pack on show, and the skin that the next ones unlock."""
        self.query_one("#stars", Static).update(f"★ {self._stars}")
        trail = self.map.trail
        title = f"{packs.pack_title(trail.pack.name)} ★{trail.stars}/{trail.most_stars}"
        if trail.pack.name == COURSE:
            title += " · " + tr("the course game's missions, poison and gates")
        retitle(self.map, title)
        if coming := snakes.next_to_unlock(self._stars):
            sample = self.context.skin.snake_sample(coming)
            self.map.border_subtitle = Text.assemble(f"{snakes.promise(coming)} ", *sample)


def _mission(trail: Trail, chosen: Setup, game: Game) -> list[list[Content]]:
    """The stage's idea, twists and goals, what it can earn, and what its pack left out."""
    said = chosen.stage_info(game.stage).words
    left_out = (printable(Path(fault.source).name) for fault in trail.pack.faults)
    return [
        [Content.styled(tr(said.idea), "dim")] if said else [],
        [Content.styled(line, "dim") for line in twist_lines(game)],
        missions.goal_lines(game, "bold"),
        list(_rewards(trail, game)),
        [Content.styled(tr("left out: {fault}", fault=name), "$text-error") for name in left_out],
    ]


def _rewards(trail: Trail, game: Game) -> Iterator[Content]:
    """What earns the stage's stars and its medal. What has been earned is gold."""
    stage, mission, clear = game.stage, game.level.mission, trail.clears.get(game.stage)
    if mission and mission.challenge:
        notes = missions.star_notes(mission)
        earned = (clear.in_par, clear.in_challenge) if clear else (False, False)
        for is_earned, note in zip(earned[-len(notes) :], notes, strict=True):
            yield _reward(f"{'★' if is_earned else '☆'} {note}", is_earned=is_earned)
    elif mission:
        for note in missions.star_notes(mission):
            yield _reward(note, is_earned=bool(clear and clear.stars == game.level.most_stars))
    if medal_ms := autopilot_ms(trail.pack.name, stage):
        note = tr("Autopilot's time: {time}", time=wording.exact(medal_ms))
        has_medal = bool(clear and earns_medal(trail.pack.name, stage, clear.best_ms))
        yield _reward(f"{words.MEDAL} {note}", is_earned=has_medal)


def _reward(note: str, *, is_earned: bool) -> Content:
    return Content.styled(note, "$text-accent") if is_earned else Content(note)
