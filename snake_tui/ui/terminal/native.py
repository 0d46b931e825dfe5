"""What differs between systems about terminals. Each module below has the same names."""

import sys

if sys.platform == "win32":
    from snake_tui.ui.terminal import windows as native
else:
    from snake_tui.ui.terminal import posix as native

__all__ = ["native"]
