"""From a typed goal to a tree of steps with exact quantities."""
