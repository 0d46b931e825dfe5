"""Tours of problem 3190 and its checker."""

import os


async def puzzle_input(player):
    await player.choose("Baekjoon 3190")
    player.sees("Example 3", "A 6×6 board, 3 apples and 3 turns.")


async def puzzle(player):
    await player.choose("Baekjoon 3190")
    await player.press("down", "down", "enter", "space")
    await player.tick(10)
    player.sees("Second 10: moved to (3, 9), then turned right", "Answer", "╶┴╴╶─╯")


async def check(player):
    await player.choose("Baekjoon 3190")
    await player.press("ctrl+r")
    player.screen.query_one("Input").value = "cmd /c echo 9" if os.name == "nt" else "wc -l"
    await player.press("enter")
    player.sees("Wrong answer.", "Expected: 2", "Step through this input")


async def check_at_first(player):
    await player.choose("Baekjoon 3190")
    await player.press("ctrl+r")
    player.screen.query_one("Input").value = "wc -l"
    await player.settle()
    player.sees("The command that runs your program", "until it gets one wrong", "Run the check")
