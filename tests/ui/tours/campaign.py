"""Tours of the campaign's map."""


async def missions(player):
    await player.choose("Campaign")
    player.sees("Orchard ★4/24", "★★☆ 21.00 s", "Mission 3: Bad Apples", "☆ Eat no poison")
    player.sees("the Ladybird skin")


async def course_map(player):
    await player.choose("Campaign")
    await player.click("The Course")
    player.sees("missions, poison and gates", "Mission 3: Two Rooms", "Autopilot's time")
