"""The rules, the legend and the keys."""
