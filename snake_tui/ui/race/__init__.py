"""Sending a run to friends, and racing theirs."""
