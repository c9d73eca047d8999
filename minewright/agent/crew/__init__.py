"""Several bots as one team: they divide its goals, help each other, and hand things over."""
