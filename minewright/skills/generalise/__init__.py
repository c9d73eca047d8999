"""Turning code that worked once into a skill for every step of its shape."""
