"""The suite `minecollab`: the crafting and construction tasks of MineCollab, from a file of its format."""
