"""The files and codes that hold runs and matches."""
