"""Language models and embedders: clients, budgets, prompts and replies."""
