"""Tours of the shelf of levels and the editor."""


async def levels(player):
    await player.choose("Levels")
    player.sees("Two Rooms", "Reach length 7", "Import")


async def pack(player):
    await player.choose("Levels")
    await player.press("t", "enter", "e", "f", "enter")
    player.sees("Pack: My Pack", "1 Two Rooms", "2 First Bite copy", "Earlier", "Take out")


async def import_card(player):
    await player.choose("Levels")
    rows = [
        "9" * 16,
        *["9" + "8" * 14 + "9"] * 3,
        "9888777777888889",
        "9" + "8" * 14 + "9",
        "9" * 16,
    ]
    await player.paste("\n".join(rows))
    player.sees("7=wall, 8=floor, 9=wall", "Legend", "Add this map")


async def editor(player):
    await player.choose("Levels")
    await player.press("n", "up", "up", "3", "space")
    player.sees("My Level", "erase", "Redo", "error:", "Play-test")


async def level_form(player):
    await player.choose("Levels")
    await player.press("e", "f", "down", "down", "down", "down", "down")
    player.sees("Rules and size", "Odds: reverse", "Patrol beat", "Challenge", "Apply")
