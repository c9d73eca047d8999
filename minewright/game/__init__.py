"""The words that all packages share, and the game's data."""
