"""Descent's rooms, rules, cards and bosses. Like the engine, it has no files, clock or screen."""
