"""The `snake-tui` command. It imports next to nothing until Ctrl+C is taken care of."""


def main(argv: "list[str] | tuple[str, ...] | None" = None) -> int:
    try:
        from snake_tui.cli.interrupts import ending_at_once, interrupting_once

        with ending_at_once():
            from snake_tui.cli.dispatch import run
        with interrupting_once():
            return run(argv)
    except KeyboardInterrupt:
        return 130
