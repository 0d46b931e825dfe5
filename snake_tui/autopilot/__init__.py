"""Chooses turns from what a player could see."""
