"""Hearing and answering the owner."""
