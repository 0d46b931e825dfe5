"""The Help of a match."""

from snake_tui.engine.party import ClosingWalls
from snake_tui.matches.match import Match
from snake_tui.translation import tr
from snake_tui.ui.board import guide
from snake_tui.ui.board.guide import Guide
from snake_tui.ui.board.legend import kinds_in
from snake_tui.ui.board.widget import Board
from snake_tui.ui.kit.keys import key_names
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.versus.controls import Controls


def guide_to(match: Match, controls: Controls, board: Board) -> Guide:
    level, settings, seats = match.world.level, match.world.rules.settings, match.lineup.seats
    meanings = {
        Kind.GROWTH: tr("Makes you longer."),
        Kind.GOLDEN: tr("Gives more than an apple, but does not stay."),
        Kind.POISON: tr("Makes you shorter."),
    }
    rules = guide.rules(["Versus"], settings)
    if settings.hunger:
        rules[tr("Health")] = tr("It falls at each move, and an apple fills it. At 0 you are out.")
    if match.world.piece(ClosingWalls):
        rules[tr("Walls close")] = tr("When the clock runs out, the outer ring becomes wall.")
        rules[tr("Catches")] = tr("The snakes that have run into you.")
    keys = {seats[seat].title: names for seat, names in controls.names.items()}
    keys[tr("Pause")] = key_names(controls.keys["pause"])
    pieces = guide.pieces(dict.fromkeys([Kind.GROWTH, *kinds_in(level)]), settings, meanings)
    return Guide(tr("Versus"), pieces, keys, rules, board.scenery, board.cell_size)
