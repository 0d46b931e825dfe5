"""What differs between systems about terminals. Each module below has the same names."""

import sys

if sys.platform == "win32":
    from snake_tui.ui.terminal import windows as system
else:
    from snake_tui.ui.terminal import posix as system

__all__ = ["system"]
