"""Teaching a small model from what the game has verified."""
