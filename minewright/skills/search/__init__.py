"""Finding the skill for a purpose."""
