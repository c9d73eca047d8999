"""Several drafts of a skill, of which the best is played."""
