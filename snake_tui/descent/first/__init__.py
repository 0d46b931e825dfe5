"""The first edition. Nobody starts one any more, but stored runs are played by it."""
