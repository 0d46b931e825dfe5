"""How things look: themes, colours, glyphs, and the sprites made from them."""
