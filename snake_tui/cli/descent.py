"""`snake-tui autoplay descent`."""

from argparse import Namespace
from dataclasses import replace

from snake_tui.cli.output import print_json, print_line, print_table
from snake_tui.cli.progress_bar import with_progress
from snake_tui.cli.screens import open_screen
from snake_tui.descent.cards import BY_NAME, CARDS
from snake_tui.descent.pilot.batch import Trial, play_out, summarise
from snake_tui.descent.plan import Plan
from snake_tui.runs.setup import Setup
from snake_tui.system.processes.parallel import in_processes
from snake_tui.translation import tr
from snake_tui.ui import routes


def autoplay(setup: Setup, arguments: Namespace) -> int:
    plan = replace(Plan.parse(setup.mode_data), pool=CARDS)
    pilot, takes_cards = arguments.pilot or "best", arguments.cards != "none"
    if arguments.watch:
        return open_screen(
            routes.DESCENT_PILOT(replace(setup, mode_data=str(plan)), pilot, takes_cards)
        )

    first = setup.seed if arguments.seed is not None or plan.week else 0
    trials = [Trial(plan, first + n, pilot, takes_cards) for n in range(arguments.games)]
    playing = with_progress(in_processes(play_out, trials), tr("Playing"), len(trials))
    result = summarise(list(playing))
    if arguments.json:
        print_json(
            {"mode": setup.mode.name, "seed": first, "depth": plan.depth, "pilot": pilot} | result
        )
        return 0
    lost = ", ".join(f"{count} {ending}" for ending, count in result["losses"].items())
    means = (round(result[key]) for key in ("mean_ticks", "mean_score"))
    print_table(
        (tr("Games"), tr("Won"), tr("Mean ticks"), tr("Mean score"), tr("Lost")),
        [(result["games"], result["won"], *means, lost or tr("none"))],
    )
    print()
    print_line(
        tr("Runs that entered each room: {counts}", counts=", ".join(map(str, result["reached"])))
    )
    if taken := [card for card in result["cards"] if card["taken"]]:
        print()
        print_table(
            (tr("Card"), tr("Offered"), tr("Taken"), tr("Won")),
            [
                (tr(BY_NAME[it["name"]].title), it["offered"], it["taken"], it["won"])
                for it in taken
            ],
        )
    return 0
