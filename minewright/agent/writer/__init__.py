"""Getting a skill's code from a model."""
