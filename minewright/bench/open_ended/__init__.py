"""The suite `open-ended`: goals in words, scored by code that shares nothing with the agent's critic."""
