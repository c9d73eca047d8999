"""Skills as plain files, with their versions and records."""
