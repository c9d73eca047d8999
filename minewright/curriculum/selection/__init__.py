"""Choosing the next goal."""
