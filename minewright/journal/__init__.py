"""Typed events, their store, and the state that they add up to."""
