"""The cards: a file for each family, which ends with the bonus for holding enough of it.

A card that hurts has an `n` of damage. A `reach` is in cells, and `targets` counts foes.
"""
