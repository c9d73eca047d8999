"""`minewright bench`: suites of runs in fresh worlds, and the tables that come of them."""
