"""What a profile can like or dislike, and which goals each interest covers."""

import re
from typing import NamedTuple

from minewright.curriculum.goals import FreeText, Goal

CROPS = r"wheat|carrots|potatoes|beetroots|\w+_sapling"


class Interest(NamedTuple):
    role: str
    """What a bot is called that likes this most."""
    goals: str
    """A pattern for a typed goal's kind and subject."""
    words: str
    """A pattern for a word by which a goal in words belongs here."""

    def covers(self, goal: Goal) -> bool:
        if isinstance(goal, FreeText):
            return bool(re.search(rf"\b({self.words})(s|ing)?\b", goal.text, re.IGNORECASE))
        return bool(re.fullmatch(self.goals, f"{goal.kind} {goal.subject}", re.DOTALL))


INTERESTS = {
    "mining": Interest(
        "miner",
        r"hold (\w+_pickaxe|raw_\w+|\w+_ingot|\w+_ore|coal|diamond|emerald|redstone|lapis_lazuli|obsidian"
        r"|torch|cobblestone|cobbled_deepslate|stone|andesite|diorite|granite|tuff|flint)|reach height",
        "mine|mining|dig|digging|tunnel|shaft|quarry|ore|cave",
    ),
    "woodcutting": Interest(
        "woodcutter",
        r"hold (\w+_log|\w+_planks|\w+_axe|\w+_sapling|stick)|place \w+_sapling",
        "chop|chopping|fell|tree|log|timber|forest",
    ),
    "farming": Interest(
        "farmer",
        r"hold (\w+_hoe|\w+_seeds|\w+_sapling|wheat|beetroot|carrot|potato|pumpkin|sugar_cane|composter"
        r"|shears|white_wool|milk_bucket|bone_meal|hay_block|leather|feather|egg|beef|porkchop|mutton|chicken)"
        rf"|place ({CROPS})|breed \w+|kill (cow|pig|sheep|chicken|rabbit)",
        "farm|field|plant|sow|harvest|crop|garden|orchard|breed|pen|animal|cow|pig|sheep|chicken",
    ),
    "cooking": Interest(
        "cook",
        r"hold (cooked_\w+|beef|porkchop|mutton|chicken|bread|cake|sugar|\w+_stew|smoker|campfire|bowl)",
        "cook|bake|baking|meal|food|kitchen",
    ),
    "smelting": Interest(
        "smelter",
        r"hold (\w+_ingot|cooked_\w+|furnace|blast_furnace|charcoal|glass|stone|smooth_stone|brick)",
        "smelt|furnace|forge",
    ),
    "crafting": Interest(
        "crafter",
        r"hold (\w+_(pickaxe|axe|shovel|hoe|sword|helmet|chestplate|leggings|boots|planks)|stick"
        r"|crafting_table|furnace|chest|shield|bucket|shears|bow|fishing_rod|flint_and_steel)",
        "craft|tool|armou?r|workshop",
    ),
    "building": Interest(
        "builder",
        r"hold \w*(bricks|door|stairs|slab|wall|fence|fence_gate|glass|pane|bed|ladder)|sleep bed"
        rf"|place (?!({CROPS})$)\w+|blueprint .*",
        "build|construct|erect|place|lay|house|hut|cabin|shelter|tower|wall|roof|floor|door|window|room|bridge"
        "|fence|road|pillar|platform|pyramid",
    ),
    "combat": Interest(
        "fighter",
        r"hold \w*(sword|bow|arrow|shield|helmet|chestplate|leggings|boots)|(kill|wear|guard) \w+",
        "fight|kill|hunt|guard|defend|monster",
    ),
    "travel": Interest(
        "explorer",
        r"hold (\w+_boat|compass|map|clock|spyglass)|reach (?!height)\w+",
        "explore|exploring|travel|scout|find|visit|sail",
    ),
    "foraging": Interest(
        "forager",
        r"hold (\w+_log|\w+_tulip|\w+_mushroom|dandelion|poppy|cornflower|azure_bluet|oxeye_daisy|apple"
        r"|cactus|pumpkin|sugar_cane|bamboo|melon_slice|sand|clay_ball|snowball|fishing_rod|cod|salmon)",
        "forage|foraging|gather|pick|flower|mushroom|berries|fish",
    ),
}
