"""Games that play by themselves: replays and the autopilot."""
