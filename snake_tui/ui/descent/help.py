"""The Help of a Descent, in which nothing kills outright."""

from snake_tui.controls.keys import Keys
from snake_tui.descent.crashes import crash_cost
from snake_tui.descent.room import Room
from snake_tui.translation import tr
from snake_tui.ui.board import guide
from snake_tui.ui.board.guide import Guide
from snake_tui.ui.look.kinds import APPLES, Kind
from snake_tui.ui.look.tiles import CellSize


def guide_to(room: Room, keys: Keys, cell_size: CellSize) -> Guide:
    settings = room.settings
    cost = crash_cost(settings, room.length)
    meanings = {
        Kind.GROWTH: tr("Makes you longer."),
        Kind.GOLDEN: tr("Gives more than an apple, but does not stay."),
        Kind.POISON: tr("Makes you shorter."),
        Kind.GATE: tr("Takes you to the other gate."),
        Kind.WALL: tr("A crash. It would now cost {cost} segments.", cost=cost),
        Kind.PATROL: tr("Follows its track. A crash, if it meets your head."),
        Kind.EXIT: tr("Opens when the room's goal is met."),
    }
    kinds = [*APPLES, Kind.NUMBER, Kind.GATE, Kind.WALL, Kind.PATROL, Kind.EXIT]
    rules = guide.rules(["Descent"], settings)
    if room.cards:
        held = (f"{tr(card.title)}: {card.text()}" for card in room.cards)
        rules[tr("Your cards")] = "\n".join(held)
    usable = {action: bound for action, bound in keys.items() if action != "hint"}
    pieces = guide.pieces(kinds, settings, meanings)
    return Guide(pieces, guide.single_keys(usable), rules, room.scenery, cell_size)
