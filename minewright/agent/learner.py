"""What the library keeps of a try."""
