"""A run as people see it: the live page, the report, and the files that it is exported to."""
