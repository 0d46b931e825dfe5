"""What real terminals and shells do to the app that Textual does not provide for."""
