"""What every screen that plays by itself shares: pausing, and a choice of speed."""

from textual.binding import Binding

from snake_tui.translation import tr, tr_noop
from snake_tui.ui.kit.keys import spellings
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.ticker import Pace, Ticker
from snake_tui.ui.pages.page import Page

# Each screen lists these itself, to choose their place in its row of keys.
PACE_BINDINGS = [
    Binding("minus,underscore", "pace(0.5)", show=False),
    Binding("plus,equals_sign", "pace(2)", tr_noop("Speed"), key_display="-+"),
]


class Paced(Page[None]):
    CSS_PATH = sheets("kit/arena")
    BINDINGS = [
        Binding(spellings("space", "p"), "play_or_pause", tr_noop("Play"), key_display="Space")
    ]
    ALSO_ON_SCREEN: tuple[str, ...] = ("pace", "end", "step", "take_over", "play_or_pause")

    def __init__(self, pace: Pace) -> None:
        super().__init__()
        self.ticker = Ticker(self)
        self.pace = pace

    @property
    def is_playing(self) -> bool:
        return self.ticker.callback is not None

    def play(self) -> None:
        """Start the ticker at the present pace."""
        raise NotImplementedError

    def restart_if_over(self) -> None:
        raise NotImplementedError

    def show_controls(self) -> None:
        raise NotImplementedError

    def label_for(self, binding: Binding) -> str:
        is_pause = binding.action == "play_or_pause" and self.is_playing
        return tr("Pause") if is_pause else super().label_for(binding)

    def show_state(self) -> None:
        self.show_controls()
        self.refresh_bindings()

    def on_mount(self) -> None:
        self.context.interrupted.subscribe(self, lambda _: self.pause(), immediate=True)

    def pause(self) -> None:
        self.ticker.stop()
        self.show_state()

    def on_screen_suspend(self) -> None:
        self.pause()

    def action_play_or_pause(self) -> None:
        if self.is_playing:
            self.pause()
        else:
            self.restart_if_over()
            self.play()

    def action_pace(self, by: float) -> None:
        self.pace.change(by)
        if self.is_playing:
            self.play()
        else:
            self.show_controls()
