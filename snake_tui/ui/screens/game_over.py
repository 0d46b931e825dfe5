"""The end of a run. The card keeps clear of the place where it happened."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Input, Label, Static

from snake_tui.engine import Status
from snake_tui.play.attempt import Attempt, Standing
from snake_tui.play.setup import Mode
from snake_tui.storage import scores
from snake_tui.storage.settings import MAX_NAME, clean_name
from snake_tui.ui import launch, words
from snake_tui.ui.layout import Panel
from snake_tui.ui.screens.cards import stars_line
from snake_tui.ui.screens.dialog import Dialog
from snake_tui.ui.widgets.arena import Arena
from snake_tui.ui.widgets.choice import Choice


class GameOver(Dialog):
    """Gives `retry`, `rewind`, or `None` to leave. The run is stored before this opens."""

    def __init__(self, attempt: Attempt, arena: Arena, rank: int | None, *, is_kept: bool) -> None:
        run, game = attempt.run, attempt.run.game
        title, outcome = "Game over", Content("You gave up.")
        if game.cause:
            outcome = Content.styled(words.DEATHS[game.cause], "bold $text-error")
        elif run.is_over and game.goals and all(goal.is_met for goal in game.goals):
            title, outcome = "Mission complete", stars_line(run)
        elif run.is_over:
            title, outcome = "You win", Content.styled("The board is full!", "bold $text-primary")
        place = "" if not (rank and run.score) else "a new best!" if rank == 1 else f"rank {rank}"
        if attempt.terms.standing is not Standing.RANKED:
            place = attempt.terms.standing
        score = Content.assemble(
            "Score ", (f"{run.score:,}", "bold"), f", {place}" if place else ""
        )

        choices = {"retry": ("Retry", "r")}
        if game.status is Status.DEAD:
            choices["rewind"] = ("Back 3 s", "b")
        choices["replay"] = ("Replay", "v")
        if is_kept:
            choices |= {"scores": ("Top ten", "t"), "export": ("Export", "e")}
        if attempt.setup.mode is Mode.DAILY:
            choices["copy"] = ("Copy line", "c")
        choices["menu"] = ("Menu" if is_kept else "Leave", "m")
        super().__init__(title, [outcome, score], choices, guarded=True)
        self._attempt, self._arena, self._is_kept = attempt, arena, is_kept

    def extras(self) -> ComposeResult:
        totals = self._attempt.run.totals
        figures = {
            "Time": words.clock(totals.time_ms),
            "Max length": totals.max_length,
            "Growth": totals.growth,
            "Poison": totals.poison,
            "Gates": totals.gates,
        }
        yield Static(
            "\n".join(f"{name:<12}{value:>8}" for name, value in figures.items()), id="totals"
        )
        if self._is_kept:
            with Horizontal(id="naming"):
                yield Label("[b]N[/]  Name")
                yield Input(self.app.settings.name, max_length=MAX_NAME, compact=True)

    def on_mount(self) -> None:
        self._find_room()
        self.app.leaving.subscribe(self, lambda _: self._store_name(), immediate=True)

    def on_resize(self) -> None:
        self.set_timer(0.1, self._find_room)  # Once the arena underneath has moved.

    def result_for(self, key: str) -> str | None:
        return "name" if key == "n" and self._is_kept else super().result_for(key)

    def choose(self, result: str) -> None:
        self._store_name()
        attempt, name = self._attempt, self.app.settings.name
        match result:
            case "name":
                self.query_one(Input).focus()
            case "replay":
                launch.replay(self.app, attempt.record, name)
            case "export":
                launch.export(self.app, attempt.record, name)
            case "copy":
                self.app.copy_to_clipboard(line := self._daily_result())
                self.app.tell(f"Copied: {line}")
            case "scores":
                from snake_tui.ui.screens.scores import ScoresScreen

                table = scores.Table.for_setup(attempt.setup, attempt.terms.speed)
                self.app.push_screen(ScoresScreen(table, new_uid=attempt.uid))
            case _:
                self.close(result)

    def action_back(self) -> None:
        if isinstance(self.focused, Input):
            self.on_input_submitted()
        else:
            self.choose("menu")

    def on_input_changed(self) -> None:
        # The run takes each letter at once, so that a closed terminal loses none of them.
        self.app.store.rename(self._attempt.uid, self._typed_name())

    def on_input_submitted(self) -> None:
        self._store_name()
        self.query(Choice).first().focus()

    def _typed_name(self) -> str:
        typed = clean_name(self.query_one(Input).value) if self._is_kept else ""
        return typed or self.app.settings.name

    def _store_name(self) -> None:
        if (name := self._typed_name()) != self.app.settings.name:
            self.app.change_settings(name=name)

    def _daily_result(self) -> str:
        run, mission = self._attempt.run, self._attempt.run.game.level.mission
        game = run.game
        met = f"{sum(goal.is_met for goal in game.goals)}/{len(game.goals)} goals"
        if mission and game.status is Status.WON:
            met = words.stars(mission.stars(game.time_ms))
        standing = self._attempt.terms.standing
        note = "" if standing is Standing.RANKED else f" ({standing})"
        result = f"{met}, {run.score} points in {words.clock(game.time_ms)}"
        return f"Snake {run.setup.title}: {result}{note}"

    def _find_room(self) -> None:
        """Over the scoreboard if that is beside the board; else on the far half from the head."""
        arena, card = self._arena, self.query_one("#card")
        is_beside = arena.scoreboard.panel is Panel.BESIDE
        self.set_class(is_beside, "-beside").set_class(not is_beside, "-across")
        if is_beside:
            side = arena.scoreboard.region
            card.styles.offset = side.x - 1, side.y
            card.styles.width, card.styles.height = side.width + 2, side.height
        else:
            card.styles.offset = card.styles.width = card.styles.height = None
            self.set_class(not arena.board.is_focus_high, "-high")
