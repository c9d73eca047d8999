"""Whether the bot has what a step or a skill requires."""

from minewright.game.observation import Observation

CRAFTING_TABLE = "crafting_table"
FURNACE = "furnace"
STATIONS = {CRAFTING_TABLE, FURNACE}
STATION_REACH = 16
MOB_REACH = 12


def at_hand(item: str, observation: Observation) -> bool:
    """A station that stands nearby is as good as a held one, because `place` reuses it."""
    if observation.inventory.get(item, 0) > 0:
        return True
    return item in STATIONS and item in observation.blocks and observation.blocks[item] <= STATION_REACH


def around(observation: Observation) -> set[str]:
    """The names of all that is held or in sight. A mob further off is as likely to be in a cave below."""
    mobs = (mob for mob, far in observation.mobs.items() if far <= MOB_REACH)
    return {*observation.inventory, *observation.blocks, *mobs, observation.biome}


def needs_hold(needs: list[list[str]], observation: Observation) -> bool:
    return all(any(at_hand(item, observation) for item in group) for group in needs)
