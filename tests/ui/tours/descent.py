"""Tours of Descent."""

from snake_tui.runs.tables import TableKey
from snake_tui.ui import routes
from snake_tui.ui.game.opening import screen_for
from tests.helpers import descended
from tests.ui.tours.steps import needs_a_slot, show_descent


async def descent_crash(player):
    await player.choose("Descent")
    player.sees("Your length is your health", "Steer to start")
    await player.press("down")
    while not player.screen.world.contestants[0].is_held:
        await player.tick()
    player.sees("Crash! You lose", "Below length 3", "A crash costs")


async def descent_exits(player):
    def is_at_a_wager(room):
        return room.goal.is_met and any(room.exit_text(way_out.label) for way_out in room.exits)

    await show_descent(player, lambda room: room.stage > 4 and is_at_a_wager(room))
    player.sees("← ", "→ ", " cards", "Hunger in")


async def descent_portrait(player):
    attempt = descended(lambda room: room.stage == 8)
    await player.app.push_screen(screen_for(attempt))
    await player.settle()
    player.sees(attempt.run.game.boss.name, "Steer to start", "▄" * 30)


async def descent_boss(player):
    await show_descent(player, lambda room: room.stage == 12 and room.tick == 170)
    player.sees(player.screen.room.boss.name, "Space Spray", "× chain", "★")


async def descent_offer(player):
    await show_descent(player, lambda room: room.stage == 5 and room.is_choosing)
    await player.tick()
    player.sees("Costs", "N  Take none", "R  Reroll for 2", "Esc Save and leave")


async def descent_give_up(player):
    await show_descent(player, needs_a_slot)
    await player.tick()
    room = next(screen.room for screen in player.app.screen_stack if hasattr(screen, "room"))
    await player.press(str(list(map(room.needs_a_slot, room.offer)).index(True) + 1))
    player.sees("Give up which card", *(card.title for card in room.cards))


async def descent_end(player):
    await show_descent(player, lambda room: False)
    await player.tick(20)
    player.sees(
        "You win",
        "Shortest when hurt",
        "Seed",
        "Unlocked: Depth 2, Racer",
        " attacks",
        "E  Endless floors",
    )


async def descent_loss(player):
    await show_descent(player, lambda room: False, cards="none")
    await player.tick()
    player.sees("Game over", "No cards", "R  Another run")


async def descent_page(player):
    player.app.context.store.keep(descended(), "Ann")
    await player.choose("Descent")
    player.sees("Depth 2", "win at 2", "Weekly run", "Farthest room", "←→ Snake", "T Best runs")


async def collection(player):
    player.app.context.store.keep(descended(lambda room: room.stage == 2), "Ann")
    await player.choose("Descent")
    await player.click("Collection")
    player.sees(
        "Bad Breath", "By level: 2 / 3 / 6", "Pairs with", "three of the family", "Venom cards"
    )


async def descent_table(player):
    player.app.context.store.keep(descended(), "Ann")
    await player.go(routes.RECORDS(TableKey("descent", "1 v2 r2", "normal"), ""))
    player.sees("Descent, depth 1", "Room", "Cards", "Won")
