"""How guests reach the server. Only `snake-tui serve` imports this, and only on POSIX."""
