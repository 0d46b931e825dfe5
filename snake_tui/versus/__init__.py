"""Who plays in a match: our rivals, other people's bots, and the referee between them."""
