"""Tours of the title, Settings and Help."""


async def menu(player):
    player.sees("Campaign", "★ 8/108", "More", "E Emoji on or off", "Q Quit")


async def more(player):
    await player.click("More")
    player.sees("Records", "Baekjoon 3190", "Esc Back")


async def settings(player):
    await player.choose("Settings")
    player.sees("snake-", "Reset the keys", "Each speed")


async def help_page(player):
    await player.press("question_mark")
    player.sees("Legend", "No-gate wall", "↑ W K")
