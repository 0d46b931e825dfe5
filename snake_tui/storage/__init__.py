"""What is kept between launches: the database, the settings, and the user's own files."""
