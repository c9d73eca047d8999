"""What the agent remembers from one session to the next."""
