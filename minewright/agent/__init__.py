"""One bot's loop: choose a goal, plan it, do each step, and judge what came of it."""
