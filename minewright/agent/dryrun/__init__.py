"""Skills played in a scratch world, which leaves the real game untouched."""
