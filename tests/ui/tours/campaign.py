"""Tours of the campaign's map."""


async def missions(player):
    await player.choose("Campaign")
    player.sees("Orchard", "★4/24", "★★☆ 21.00 s", "☆ Eat no poison", "the Ladybird skin")
