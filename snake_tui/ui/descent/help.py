"""The Help of a Descent, in which nothing kills outright."""

from snake_tui.controls.keys import Keys
from snake_tui.descent.room import Room
from snake_tui.translation import tr, tr_n, tr_noop
from snake_tui.ui.board import guide
from snake_tui.ui.board.guide import Explained, Guide
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.tiles import CellSize, Mood, Tile, example

_ONLY_IN_DESCENT = {
    Kind.MOUSE: (tr_noop("Mouse"), tr_noop("A meal that flees from you.")),
    Kind.BEETLE: (tr_noop("Beetle"), tr_noop("Gnaws your body. Crush it.")),
    Kind.POT: (tr_noop("Pot"), tr_noop("May hold an apple, or a beetle.")),
    Kind.NEST: (tr_noop("Nest"), tr_noop("Breeds beetles until you crush it.")),
    Kind.PLATE: (tr_noop("Plate"), tr_noop("Your body must cover all of them at once.")),
    Kind.FLOWER: (tr_noop("Flower"), tr_noop("Close your body round it. Walls help.")),
    Kind.EGG: (tr_noop("Egg"), tr_noop("A beetle that gets to it costs you segments.")),
    Kind.BOSS: (tr_noop("Boss"), tr_noop("Keep off its face and its crossed neck. Bite the rest.")),
    Kind.ROUTE: (tr_noop("Route"), tr_noop("Where the boss goes next. It does no harm.")),
    Kind.FIRE: (tr_noop("Fire"), tr_noop("A crash. Dots show where it will burn.")),
}


def guide_to(room: Room, keys: Keys, cell_size: CellSize) -> Guide:
    settings = room.settings
    meanings = {
        Kind.GROWTH: tr("Makes you longer."),
        Kind.GOLDEN: tr("Gives more than an apple, but does not stay."),
        Kind.POISON: tr("Makes you shorter."),
        Kind.WALL: tr_n(
            "A crash. It would now cost {count} segment.",
            "A crash. It would now cost {count} segments.",
            room.crash_cost_after_shield,
        ),
        Kind.PATROL: tr("A crash, if it meets your head."),
        Kind.EXIT: tr("Opens when the room's goal is met."),
    }
    kinds = _kinds_in(room)
    pieces = guide.pieces(
        [kind for kind in kinds if kind not in _ONLY_IN_DESCENT], settings, meanings
    )
    for kind in kinds:
        if kind in _ONLY_IN_DESCENT:
            pieces.append(Explained(_example(kind, room), *map(tr, _ONLY_IN_DESCENT[kind])))
    rules = guide.rules(["Descent"], settings) | room.help_rules()
    # The scoreboard has the score's factors, and explains each card during a pause.
    finer_points = {name: rules.pop(name) for name in (tr("Score"), tr("Builds")) if name in rules}
    finer_points |= {tr(card.title): card.text(level) for card, level in room.cards.items()}
    usable = {action: bound for action, bound in keys.items() if action != "hint"}
    return Guide(
        room.words.title,
        pieces,
        guide.single_keys(usable),
        rules,
        room.scenery,
        cell_size,
        finer_points,
    )


def _example(kind: Kind, room: Room) -> Tile:
    """A boss's face is too large for a list, so its body stands for it."""
    if kind is Kind.BOSS and room.boss:
        return Tile(Kind.BODY, "lr", Mood.SWOLLEN, snake=room.boss.kind.look, band=1)
    return example(kind)


def _kinds_in(room: Room) -> list[Kind]:
    """Those of the edition's pieces that every room has, or that are in this one now."""
    world = room.world
    present = {Kind.GROWTH, Kind.WALL, Kind.EXIT}
    present |= {Kind(apple.kind) for apple in world.apples.values()}
    present |= {Kind(mark.kind) for piece in world.pieces for mark in piece.markers(world).values()}
    if world.gates.cells:
        present.add(Kind.GATE)
    return [kind for kind in map(Kind, room.edition.legend) if kind in present]
