"""Which items a recipe accepts in place of the one that minecraft-data lists.

The data has no tags, and spells them out differently in each version: on 1.20.6 most recipes list only oak,
from then on only one colour can be dyed again, and from 1.21 planks come only from the plain log. So the
families are rebuilt here from the items' names.
"""

from collections.abc import Iterable

from minewright.curriculum.planner.ways.way import AnyOf

TRUNKS = ("log", "wood", "stem", "hyphae")
ROUGH_STONES = ("blackstone", "cobbled_deepslate", "cobblestone")
OF_ANY_ROUGH_STONE = {f"stone_{tool}" for tool in ("axe", "hoe", "pickaxe", "shovel", "sword")} | {"furnace"}
DYED = ("wool", "carpet", "bed")


def logs(items: Iterable[str]) -> AnyOf:
    return tuple(item for item in items if item.endswith("_log"))


class Materials:
    def __init__(self, items: list[str]) -> None:
        known = set(items)
        woods = sorted(item.removesuffix("_planks") for item in items if item.endswith("_planks"))
        self._stones = tuple(stone for stone in ROUGH_STONES if stone in known)
        self._trunks: dict[str, AnyOf] = {
            wood: tuple(
                sorted(known & {f"{bark}{wood}_{end}" for bark in ("", "stripped_") for end in TRUNKS})
            )
            for wood in woods
        }
        families: list[dict[str, AnyOf]] = [
            {wood: (f"{wood}_planks",) for wood in woods},
            {wood: (f"{wood}_slab",) for wood in woods},
            self._trunks,
        ]
        self._wooden: dict[str, tuple[str, AnyOf]] = {}
        for family in families:
            members = tuple(item for of_wood in family.values() for item in of_wood)
            self._wooden |= {item: (wood, members) for wood, of_wood in family.items() for item in of_wood}
        colours = sorted(item.removesuffix("_dye") for item in items if item.endswith("_dye"))
        dyed = (tuple(f"{colour}_{kind}" for colour in colours) for kind in DYED)
        self._colours = {item: family for family in dyed for item in family}

    def other_colours(self, item: str) -> AnyOf:
        return tuple(other for other in self._colours.get(item, ()) if other != item)

    def accepted(self, listed: str, product: str) -> AnyOf:
        # Before 1.20 only white things take a dye, and the data lists no other.
        if not listed.startswith("white_") and listed in (others := self.other_colours(product)):
            return others
        if listed in self._stones and product in OF_ANY_ROUGH_STONE:
            return self._stones
        if listed not in self._wooden:
            return (listed,)
        wood, family = self._wooden[listed]
        if product == f"{wood}_planks":
            return self._trunks[wood]
        named_for_its_wood = product.removeprefix("stripped_").startswith(f"{wood}_")
        return (listed,) if named_for_its_wood else family
