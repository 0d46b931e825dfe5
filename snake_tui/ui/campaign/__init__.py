"""Choosing a stage."""
