"""The pilots for Descent, and batches of its runs."""
