"""The screens that the features' own derive from."""
