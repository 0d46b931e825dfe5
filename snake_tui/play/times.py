"""Times and stars in words, for screens and for the command line."""

from snake_tui.translation import tr


def clock(time_ms: float) -> str:
    minutes, seconds = divmod(int(time_ms // 1000), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def exact(time_ms: int) -> str:
    """A time with hundredths."""
    if time_ms < 60_000:
        return tr("{seconds:.2f} s", seconds=time_ms // 10 / 100)
    return f"{clock(time_ms)}.{time_ms % 1000 // 10:02}"


def stars(earned: int, most: int) -> str:
    return "★" * earned + "☆" * (most - earned)
