"""Single steps, each written from facts alone."""
