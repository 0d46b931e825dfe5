"""The widgets of the Daily's calendar."""
