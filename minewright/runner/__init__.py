"""A run: its settings, its folder, and the session that plays it."""
