"""The Help of a Descent, in which nothing kills outright."""

from snake_tui.controls.keys import Keys
from snake_tui.descent.room import Room
from snake_tui.translation import tr, tr_n, tr_noop
from snake_tui.ui.board import guide
from snake_tui.ui.board.guide import Explained, Guide
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.tiles import CellSize, example

_ONLY_IN_DESCENT = {
    Kind.MOUSE: (tr_noop("Mouse"), tr_noop("Flees from your head. It is a meal.")),
    Kind.BEETLE: (tr_noop("Beetle"), tr_noop("Gnaws your body, then rests. Your head crushes it.")),
    Kind.POT: (tr_noop("Pot"), tr_noop("Breaks. It may hold an apple, or a beetle.")),
    Kind.NEST: (tr_noop("Nest"), tr_noop("Breeds beetles until you crush it.")),
    Kind.PLATE: (tr_noop("Plate"), tr_noop("Your body must cover all of them at once.")),
    Kind.FLOWER: (tr_noop("Flower"), tr_noop("Close your body round it. Walls help.")),
    Kind.EGG: (tr_noop("Egg"), tr_noop("A beetle that gets to it costs you segments.")),
    Kind.BOSS: (tr_noop("Boss"), tr_noop("Its head and neck are a crash. Bite the rest.")),
    Kind.FIRE: (
        tr_noop("Fire"),
        tr_noop("A crash, for your head alone. Dots show where it is about to burn."),
    ),
}


def guide_to(room: Room, keys: Keys, cell_size: CellSize) -> Guide:
    settings = room.settings
    meanings = {
        Kind.GROWTH: tr("Makes you longer."),
        Kind.GOLDEN: tr("Gives more than an apple, but does not stay."),
        Kind.POISON: tr("Makes you shorter."),
        Kind.GATE: tr("Takes you to the other gate."),
        Kind.WALL: tr_n(
            "A crash. It would now cost {count} segment.",
            "A crash. It would now cost {count} segments.",
            room.crash_cost,
        ),
        Kind.PATROL: tr("Follows its track. A crash, if it meets your head."),
        Kind.EXIT: tr("Opens when the room's goal is met."),
    }
    kinds = [Kind(look) for look in room.edition.legend]
    pieces = guide.pieces(
        [kind for kind in kinds if kind not in _ONLY_IN_DESCENT], settings, meanings
    )
    for kind in kinds:
        if kind in _ONLY_IN_DESCENT:
            pieces.append(Explained(example(kind), *map(tr, _ONLY_IN_DESCENT[kind])))
    rules = guide.rules(["Descent"], settings) | room.help_rules()
    if room.cards:
        held = (f"{tr(card.title)}: {card.text(level)}" for card, level in room.cards.items())
        rules[tr("Your cards")] = "\n".join(held)
    usable = {action: bound for action, bound in keys.items() if action != "hint"}
    return Guide(pieces, guide.single_keys(usable), rules, room.scenery, cell_size)
