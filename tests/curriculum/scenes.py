from minewright.game.location import Position
from minewright.game.observation import ItemStack, Observation
from minewright.game.places import Place


def gear(uses):
    return [ItemStack(name=name, uses_left=left) for name, left in uses.items()]


def scene(blocks=None, y=64, durability=None, **inventory):
    position = Position(x=0, y=y, z=0)
    return Observation(
        position=position, inventory=inventory, gear=gear(durability or {}), blocks=blocks or {}
    )


def place(kind, name, x, y=64, **contents):
    return Place(
        kind=kind, name=name, position=Position(x=x, y=y, z=0), contents=contents, own=kind == "chest"
    )


def steps_of(tree):
    return [tree.step(node) for node in tree.running_order()]


class Scripted:
    def __init__(self, *replies):
        self.replies = list(replies)
        self.prompts = []

    def ask(self, prompt):
        self.prompts.append(prompt)
        return self.replies.pop(0)
