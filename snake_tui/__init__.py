"""Snake for the terminal. The public API is `snake_tui.engine` and `snake_tui.levels`."""

__version__ = "1.4.0"
