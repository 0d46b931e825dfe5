"""What differs between systems about processes. Each module below has the same names."""

import sys

if sys.platform == "win32":
    from snake_tui.system.processes import windows as native
else:
    from snake_tui.system.processes import posix as native

__all__ = ["native"]
