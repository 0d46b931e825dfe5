"""The user's levels, and the editor."""
