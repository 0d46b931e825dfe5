"""Finding an input on which a student's program is wrong."""
