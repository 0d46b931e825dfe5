"""The cards: a file for each family, which ends with the bonus for holding three of it.

A card that hurts has an `n` of damage. A beetle's health is 2, 4 and 7 on the three floors.
"""
