"""What differs between systems about processes. Each module below has the same names."""

import sys

if sys.platform == "win32":
    from snake_tui.processes import windows as system
else:
    from snake_tui.processes import posix as system

__all__ = ["system"]
