"""The least that a Textual app can be: the yardstick for the time to launch."""

from textual.app import App
from textual.widgets import Static


class Minimal(App):
    def compose(self):
        yield Static("Minimal is up")


if __name__ == "__main__":
    Minimal().run()
