"""The campaign: the stages of one pack, in one life."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date

from snake_tui.engine import Level
from snake_tui.levels import packs
from snake_tui.levels.stage_words import COURSE, PACKS, StageWords
from snake_tui.runs import setup as setups
from snake_tui.runs.options import GrantedOptions, PlayOptions, RunKind
from snake_tui.runs.setup import Mode, Setup, digest
from snake_tui.translation import tr, tr_noop


class Campaign(Mode):
    name, label = "campaign", tr_noop("Campaign")
    has_briefing = has_progress = has_stages = True

    def setup(self, stage: int = 1, pack: packs.Pack | None = None) -> Setup:
        pack = pack or packs.built_in(COURSE)
        return Setup(self, pack.levels, setups.new_seed(), stage, pack=pack.name)

    def retries_at_once(self, setup: Setup) -> bool:
        return packs.is_world(setup.pack)

    def admit(
        self, setup: Setup, options: PlayOptions, cleared: Collection[int], today: date
    ) -> GrantedOptions:
        if options.kind is not RunKind.PRACTICE and setup.pack in PACKS:
            ours = packs.built_in(setup.pack).levels[: len(setup.levels)]
            if setup.levels != ours:  # A replay file may bring any.
                return GrantedOptions(options.as_practice())
            if not is_unlocked(cleared, setup.first_stage):
                return GrantedOptions(
                    options.unranked() if options.is_race else options.as_practice(), is_locked=True
                )
        return GrantedOptions(options.unranked() if self.is_part(setup) else options)

    def is_part(self, setup: Setup) -> bool:
        ends_early = len(setup.levels) < len(self.levels_of(setup.score_table))  # As a race may.
        return ends_early or (setup.pack != COURSE and setup.first_stage > 1)

    def score_table(self, setup: Setup) -> str:
        if setup.pack in PACKS:
            return "" if setup.pack == COURSE else setup.pack
        return f"{setup.pack}#{digest(*setup.levels)}"

    def stored_title(self, setup: Setup) -> str:
        if setup.pack in PACKS:
            return "Campaign" if setup.pack == COURSE else PACKS[setup.pack].title
        return setup.pack.removeprefix(packs.OWN)

    def levels_of(self, table: str) -> tuple[Level, ...]:
        return packs.built_in(name).levels if (name := self.pack_of(table)) in PACKS else ()

    def pack_of(self, table: str) -> str:
        return table.rpartition("#")[0] or table or COURSE

    def from_store(self, setup: Setup, table: str) -> Setup:
        return _in_pack(setup, self.pack_of(table))

    def from_file(self, setup: Setup, pack: str) -> Setup:
        is_known = pack in PACKS or pack.startswith(packs.OWN)
        return _in_pack(setup, pack) if is_known else super().from_file(setup, pack)

    def title(self, table: str, stored_title: str) -> str:
        return packs.pack_title(self.pack_of(table))

    def table_title(self, table: str, stored_title: str) -> str:
        return f"{tr(self.label)}: {self.title(table, stored_title)}"

    def stage_title(self, table: str, stored_title: str, stage: int) -> str:
        return tr("{title}, stage {stage}", title=self.title(table, stored_title), stage=stage)

    def shows_course_counts(self, table: str) -> bool:
        return self.pack_of(table) == COURSE

    def level_title(self, setup: Setup, stage: int = 1) -> str:
        words = self.stage_words(setup, stage)
        return tr(words.name) if words else setup.levels[stage - 1].name

    def stage_words(self, setup: Setup, stage: int) -> StageWords | None:
        """The words of a built-in stage.

        A replay file may bring other levels under a pack's name.
        """
        ours = packs.built_in(setup.pack).levels if setup.pack in PACKS else ()
        is_ours = ours[stage - 1 : stage] == (setup.levels[stage - 1],)
        return PACKS[setup.pack].stages[stage - 1] if is_ours else None

    def is_editable(self, table: str) -> bool:
        return table.startswith(packs.OWN)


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
