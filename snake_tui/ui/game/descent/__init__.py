"""The screens of a Descent in play."""
