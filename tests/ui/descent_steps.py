"""Steps that Descent's screen tests share."""


def game_of(player):
    return next(screen for screen in player.app.screen_stack if hasattr(screen, "attempt"))


async def continued(player):
    player.sees("Continue", ", room ")
    await player.press("enter")
    return game_of(player)


def put_in(screen, room):
    screen.attempt.run.game = room
    screen.arena.show(screen.attempt.run)
    return room
