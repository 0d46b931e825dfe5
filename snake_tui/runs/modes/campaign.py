"""The campaign: the stages of one pack, in one life."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date

from snake_tui.engine import Level
from snake_tui.levels import packs
from snake_tui.levels.stage_words import COURSE, PACKS
from snake_tui.levels.twist_revisions import REVISIONS
from snake_tui.runs import setup as setups
from snake_tui.runs.modes.twisted_table import TwistedTable
from snake_tui.runs.options import PlayOptions, RunKind
from snake_tui.runs.setup import (
    Achieved,
    Admission,
    Admitted,
    Mode,
    Retries,
    Setup,
    StageInfo,
    Stages,
    Storing,
    digest,
)
from snake_tui.translation import tr, tr_noop


class PackStages(Stages):
    are_several = True


class PackRetries(Retries):
    def come_unasked(self, setup: Setup) -> bool:
        return packs.is_world(setup.pack)


class PackAdmission(Admission):
    def admit(
        self, setup: Setup, options: PlayOptions, achieved: Achieved, today: date
    ) -> Admitted:
        if options.kind is RunKind.PRACTICE or setup.pack not in PACKS:
            return Admitted(setup, options)
        ours = packs.built_in(setup.pack).levels[: len(setup.levels)]
        if setup.levels != ours:  # A replay file may bring any.
            return Admitted(setup, options.as_practice())
        if is_unlocked(achieved.cleared, setup.first_stage):
            return Admitted(setup, options)
        why = tr("Stage {stage} is still locked, so this run is practice.", stage=setup.first_stage)
        return Admitted(
            setup, options.unranked() if options.is_race else options.as_practice(), why
        )

    def is_part(self, setup: Setup) -> bool:
        ends_early = len(setup.levels) < len(setup.table_info.levels)  # As a race may.
        return ends_early or (setup.pack != COURSE and setup.first_stage > 1)


class PackStoring(Storing):
    def table_key(self, setup: Setup) -> str:
        if setup.pack in PACKS:
            return "" if setup.pack == COURSE else setup.pack
        return setup.with_table_mark(f"{setup.pack}#{digest(*setup.levels)}")

    def title(self, setup: Setup) -> str:
        if setup.pack in PACKS:
            return "Campaign" if setup.pack == COURSE else PACKS[setup.pack].title
        return setup.pack.removeprefix(packs.OWN)

    def check(self, setup: Setup) -> None:
        """A part of a pack keeps its mark, even if the stages with twists are left out."""
        REVISIONS.stored(setup.mode_data)

    def from_store(self, setup: Setup, table_key: str) -> Setup:
        self.check(setup)
        return _in_pack(setup, PackTable(table_key).pack)

    def from_file(self, setup: Setup, pack: str) -> Setup:
        if pack not in PACKS and not pack.startswith(packs.OWN):
            return super().from_file(setup, pack)
        self.check(setup)
        return _in_pack(setup, pack)


class PackTable(TwistedTable):
    @property
    def title(self) -> str:
        return packs.pack_title(self.pack)

    @property
    def full_title(self) -> str:
        return f"{tr(Campaign.label)}: {super().full_title}"

    def title_at(self, stage: int) -> str:
        return tr("{title}, stage {stage}", title=self.title, stage=stage)

    @property
    def levels(self) -> tuple[Level, ...]:
        return packs.built_in(self.pack).levels if self.pack in PACKS else ()

    @property
    def pack(self) -> str:
        return self.key.rpartition("#")[0] or self.key or COURSE

    @property
    def is_editable(self) -> bool:
        return self.key.startswith(packs.OWN)

    @property
    def has_course_counts(self) -> bool:
        return self.pack == COURSE


class Campaign(Mode):
    name, label = "campaign", tr_noop("Campaign")
    has_briefing = has_progress = True
    stages = PackStages()
    retries = PackRetries()
    admission = PackAdmission()
    storing = PackStoring()
    table_info = PackTable

    def setup(self, stage: int = 1, pack: packs.Pack | None = None) -> Setup:
        pack = pack or packs.built_in(COURSE)
        return Setup(self, pack.levels, setups.new_seed(), stage, pack=pack.name).with_twists_at()

    def stage_info(self, setup: Setup, stage: int) -> StageInfo:
        level = setup.levels[stage - 1]
        ours = packs.built_in(setup.pack).levels if setup.pack in PACKS else ()
        if level not in ours[stage - 1 : stage]:  # A replay file may bring any under a pack's name.
            return StageInfo(level.name, setup.pack)
        words = PACKS[setup.pack].stages[stage - 1]
        return StageInfo(tr(words.name), setup.pack, words)


def _in_pack(setup: Setup, name: str) -> Setup:
    """A run from a release with other challenges plays the same on today's stages, so gets them."""
    ours = packs.built_in(name).levels[: len(setup.levels)] if packs.is_world(name) else ()
    is_same = list(map(_without_challenge, setup.levels)) == list(map(_without_challenge, ours))
    return replace(setup, pack=name, levels=ours if is_same else setup.levels)


def _without_challenge(level: Level) -> Level:
    return replace(level, mission=level.mission and replace(level.mission, challenge=None))


def is_unlocked(cleared: Collection[int], stage: int) -> bool:
    return stage <= max(cleared, default=0) + 1


CAMPAIGN = Campaign()
