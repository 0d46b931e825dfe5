"""Tours of the shelf of levels and the editor."""


async def levels(player):
    await player.choose("Levels")
    player.sees("Two Rooms", "Reach length 7", "Enter Play", "M More")


async def pack(player):
    await player.choose("Levels")
    await player.press("t", "enter", "e", "f", "enter")
    player.sees("Pack: My Pack", "1 Two Rooms", "2 First Bite copy", "Earlier", "Later")


async def empty_pack(player):
    await player.choose("Levels")
    await player.press("t", "enter", "e", "t")
    player.sees("Pack: My Pack", "No stages yet")


async def import_card(player):
    await player.choose("Levels")
    rows = [
        "9" * 16,
        *["9" + "8" * 14 + "9"] * 3,
        "9888777777888889",
        "9" + "8" * 14 + "9",
        "9" * 16,
    ]
    await player.paste("\n".join(["Two Rooms", *rows]))
    player.sees("7=wall, 8=floor, 9=wall", "Legend", "Add this map")


async def editor(player):
    await player.choose("Levels")
    await player.press("n", "up", "up", "3", "space")
    player.sees("My Level", "erase", "Redo", "error:", "Play-test")


async def level_form(player):
    await player.choose("Levels")
    await player.press("e", "f", "down", "down", "down", "down", "down")
    player.sees("Rules and size", "Odds: reverse", "Patrol beat", "Challenge", "Apply")


async def levels_more(player):
    await player.choose("Levels")
    await player.press("m")
    player.sees("Import", "Paste", "To pack", "From stage", "Duplicate", "Copy text", "Delete")


async def stage_picker(player):
    await player.choose("Levels")
    await player.press("f", "pagedown")
    player.sees("Start from a stage", "ms a move")


async def pack_picker(player):
    await player.choose("Levels")
    await player.press("d", "t", "enter", "end", "t")
    player.sees("Move it into a pack", "My Pack", "A new pack")


async def twisted_level(player):
    await _draw_with_twists(player)
    await player.press("s", "escape")
    player.app.clear_notifications()
    await player.settle()
    player.sees("Ice  You skid", "Tide  Water comes in", "Eat 10 apples")


async def twisted_editor(player):
    await _draw_with_twists(player)
    player.sees("Ice", "Tide", "Eat 10 apples", "No problems")


async def mend(player):
    await player.choose("Levels")
    await player.press("v", "1")
    player.sees("Paste a level", "Problems")


async def _draw_with_twists(player):
    await player.choose("Levels")
    await player.press("n", "f")
    player.screen.fields["twists"].value = "ice"
    player.screen.fields["second_twist"].value = "tide"
    await player.press("ctrl+s")
