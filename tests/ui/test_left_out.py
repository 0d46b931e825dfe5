"""What cannot be read is named, and not dropped in silence."""

from snake_tui.ui import routes
from tests.ui.player import playing
from tests.ui.sample_data import friends_lines

ROOMY = (120, 50)


async def test_a_friend_whose_run_cannot_be_read_is_named_as_left_out_of_a_race():
    def damage(db):
        db.execute("UPDATE entries SET code = 'SNK1' WHERE name = '김뱀'")

    async with playing(size=ROOMY) as player:
        await player.go(routes.RACE("\n".join(friends_lines())))
        await player.press("escape")
        player.app.context.store.write("damage", damage)
        await player.choose("Records")
        await player.click("Best")
        await player.press("g")
        player.sees("김뱀 is left out of the race", "You race")


async def test_the_damaged_codes_of_a_message_are_all_counted():
    good = friends_lines()[0]
    damaged = [good[:-cut] for cut in range(4, 9)]
    async with playing(size=ROOMY) as player:
        await player.go(routes.RACE(" .\n\n".join([good, *damaged])))
        player.sees("2 more codes could not be read.")
