"""The second edition: cards with levels that ride on the body, critters, and an action key."""
