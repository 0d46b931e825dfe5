"""From keys to moves: the bindings, the queue of turns, and the phases of a live screen."""
