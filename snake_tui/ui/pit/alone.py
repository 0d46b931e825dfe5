"""The Pit with only rivals in it: playing a life, and watching the autopilot's."""

from collections.abc import Sequence

from snake_tui.controls.phases import Phase
from snake_tui.controls.steering import STEERS
from snake_tui.engine import Cell, Direction
from snake_tui.pit.crowd import crowd_of
from snake_tui.pit.life import PitPilot
from snake_tui.pit.settings import tuning_of
from snake_tui.runs.attempt import Attempt
from snake_tui.translation import tr
from snake_tui.ui.game.autopilot import AutopilotScreen
from snake_tui.ui.game.dialogs import RunAction
from snake_tui.ui.game.screen import GameScreen
from snake_tui.ui.kit.keys import AGAIN
from snake_tui.ui.pit.arena import PitArena
from snake_tui.ui.pit.life_over import LifeOver


class PitScreen(GameScreen):
    """The screen of a life in the Pit. After a death, any steering key starts the next."""

    arena: PitArena
    make_arena = PitArena
    hears_all_deaths = False

    @property
    def may_set_off_backward(self) -> bool:
        return self.world.tick == 0 and tuning_of(self.world).sets_off_any_way

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "hint" and super().check_action(action, parameters)

    def _action_title(self) -> str:
        return tr("Dash")

    def _ticks_to_action(self) -> int:
        dashed_at = crowd_of(self.world).occupants[0].dashed_at
        return max(0, dashed_at + tuning_of(self.world).dash_every - 1 - self.world.tick)

    def _seconds_to_hold(self) -> float:
        return 0

    def _lines_in_play(self) -> Sequence[str]:
        return ()

    def _lines_before_start(self) -> Sequence[str]:
        if self.attempt.scores_to_beat:
            name, score = max(self.attempt.scores_to_beat, key=lambda other: other.score)
            return [tr("Beat {name}", name=name) + f" {score:,}"]
        return [tr("Make them run into you")]

    def _skip_finale(self, key: str) -> None:
        is_steering = any(key in self.keys[way] for way in STEERS)
        super()._skip_finale(AGAIN if is_steering else key)

    def _show_game_over(self) -> None:
        self._ask(
            LifeOver(self.attempt, self.guard, is_kept=self._is_kept), on_escape=RunAction.LEAVE
        )

    def _switch_to(self, attempt: Attempt, first: Phase = Phase.WAITING) -> None:
        """Start a new life at once, the way of the key that asked for it. A continued one waits."""
        # A key may have skipped the recap, so the next one tells of any new skin.
        attempt.earlier = attempt.earlier._replace(feats=self.attempt.earlier.feats)
        super()._switch_to(attempt, first)
        for way in STEERS:
            if self.context.last_key in self.keys[way] and not attempt.run.ticks:
                self._steering.steer(way)
        if not attempt.run.ticks:
            self._steering.go_straight()


class PitPilotScreen(AutopilotScreen):
    make_arena = PitArena

    @property
    def _is_over(self) -> bool:
        return self.attempt.run.is_over

    def _begin_stage(self) -> None:
        self._pilot = PitPilot(self.attempt.setup.seed)

    def _choose(self) -> Direction | None:
        return self._pilot.choose(self.attempt.run.game)

    def _path(self) -> Sequence[Cell]:
        return ()
