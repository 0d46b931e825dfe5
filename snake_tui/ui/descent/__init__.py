"""All of Descent's screens. Those of a run in play build on the ones in `ui.game`."""
