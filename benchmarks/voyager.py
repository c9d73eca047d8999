"""Whether Voyager's skills have their effect here: python -m benchmarks.voyager PATH [SKILL...]

PATH is a Voyager library; the scenes are for its published trial1. Each skill runs unchanged on a small
platform, holding its materials, and is judged by what its name and description promise.
"""

import re
import sys
import tempfile
from collections import Counter
from pathlib import Path

from pydantic import BaseModel

from minewright.bridge.messages import Program
from minewright.errors import BadInputError
from minewright.game.observation import Inventory
from minewright.skills.exchange.voyager import read_voyager
from minewright.world.embedded import EmbeddedWorld
from tests.bridge.conftest import NAME, Lot, Scene, playing
from tests.scene import console, wait_until

SPEED = 20
TIMEOUT = 90
SOIL = {"cactus": "sand"}
HUNGRY = 10


class Trial(BaseModel):
    holds: Inventory = {}
    blocks: Inventory = {}
    mobs: Inventory = {}
    """All of them must die."""
    gains: Inventory = {}
    """At least so many more."""
    eats: Inventory = {}
    wears: list[str] = []
    wields: str | None = None


def at_table(gains: str | Inventory, **holds: int) -> Trial:
    return Trial(holds={"crafting_table": 1, **holds}, gains={gains: 1} if isinstance(gains, str) else gains)


def at_furnace(raw: str, product: str, count: int) -> Trial:
    return Trial(holds={"furnace": 1, "coal": 3, raw: count}, gains={product: count})


def mining(block: str, drop: str, count: int, **holds: int) -> Trial:
    return Trial(holds=holds, blocks={block: count}, gains={drop: count})


def hunting(mob: str, count: int, sword: str, meat: str | None = None) -> Trial:
    return Trial(holds={sword: 1}, mobs={mob: count}, gains={meat: count} if meat else {})


def wearing(*armour: str) -> Trial:
    return Trial(holds=dict.fromkeys(armour, 1), wears=list(armour))


TRIALS = {
    "mineWoodLog": mining("birch_log", "birch_log", 1),
    "mineThreeMoreOakLogs": mining("oak_log", "oak_log", 3),
    "obtainOneMoreAcaciaLog": mining("acacia_log", "acacia_log", 1, acacia_log=4),
    "mineTenCobblestone": mining("stone", "cobblestone", 10, wooden_pickaxe=1),
    "mineFiveCoalOres": mining("coal_ore", "coal", 5, stone_pickaxe=1),
    "mineFiveIronOres": mining("iron_ore", "raw_iron", 5, stone_pickaxe=1),
    "mineFiveCopperOres": mining("copper_ore", "raw_copper", 5, stone_pickaxe=1),
    "mineFiveLapisLazuliOres": Trial(
        holds={"iron_pickaxe": 1}, blocks={"lapis_ore": 5}, gains={"lapis_lazuli": 20}
    ),
    "collectBamboo": mining("bamboo", "bamboo", 10, iron_sword=1),
    "collectFiveCactusBlocks": mining("cactus", "cactus", 5, iron_pickaxe=1),
    "fillBucketWithWater": mining("water", "water_bucket", 1, bucket=1),
    "craftCraftingTable": Trial(holds={"oak_log": 1}, gains={"crafting_table": 1}),
    "craftOakPlanksAndSticks": Trial(holds={"oak_log": 2}, gains={"oak_planks": 4, "stick": 4}),
    "craftAcaciaPlanksAndSticks": Trial(holds={"acacia_log": 5}, gains={"acacia_planks": 14, "stick": 10}),
    "craftWoodenPickaxe": at_table("wooden_pickaxe", oak_log=2),
    "craftWoodenSword": at_table("wooden_sword", oak_log=1),
    "craftWoodenHoe": at_table("wooden_hoe", oak_log=1),
    "craftChest": at_table("chest", oak_log=2),
    "craftWhiteBed": at_table("white_bed", oak_log=1, white_wool=3),
    "craftStonePickaxe": at_table("stone_pickaxe", cobblestone=3, stick=2),
    "craftStoneShovel": at_table("stone_shovel", cobblestone=1, stick=2),
    "craftFurnace": at_table("furnace", cobblestone=8),
    "craftIronPickaxe": at_table("iron_pickaxe", iron_ingot=3, stick=2),
    "craftIronSword": at_table("iron_sword", iron_ingot=2, stick=1),
    "craftIronAxe": at_table("iron_axe", iron_ingot=3, stick=2),
    "craftIronShovel": at_table("iron_shovel", iron_ingot=1, stick=2),
    "craftIronHelmet": at_table("iron_helmet", iron_ingot=5),
    "craftIronChestplate": at_table("iron_chestplate", iron_ingot=8),
    "craftIronLeggingsAndBoots": at_table({"iron_leggings": 1, "iron_boots": 1}, iron_ingot=11),
    "craftShieldImproved": at_table("shield", oak_planks=6, iron_ingot=1),
    "craftBucket": at_table("bucket", iron_ingot=3),
    "craftShears": at_table("shears", iron_ingot=2),
    "craftLightningRod": at_table("lightning_rod", copper_ingot=3),
    "craftCopperBlock": at_table("copper_block", copper_ingot=9),
    "craftScaffolding": at_table({"scaffolding": 10}, bamboo=12, string=2),
    "smeltFiveRawIron": at_furnace("raw_iron", "iron_ingot", 5),
    "smeltRawCopper": at_furnace("raw_copper", "copper_ingot", 19),
    "smeltCactusIntoGreenDye": at_furnace("cactus", "green_dye", 5),
    "cookPorkchops": at_furnace("porkchop", "cooked_porkchop", 2),
    "cookSevenMutton": at_furnace("mutton", "cooked_mutton", 7),
    "killOnePig": hunting("pig", 1, "wooden_sword", "porkchop"),
    "killTwoPigs": hunting("pig", 2, "wooden_sword", "porkchop"),
    "killFourSheep": hunting("sheep", 4, "wooden_sword", "mutton"),
    "killOneZombie": hunting("zombie", 1, "iron_sword"),
    "killOneSpider": hunting("spider", 1, "iron_sword"),
    "killOneEnderman": hunting("enderman", 1, "iron_sword"),
    "equipIronSword": Trial(holds={"dirt": 9 * 64, "iron_sword": 1}, wields="iron_sword"),
    "equipIronChestplate": wearing("iron_chestplate"),
    "equipIronArmor": wearing("iron_helmet", "iron_leggings", "iron_boots"),
    "eatCookedPorkchop": Trial(holds={"cooked_porkchop": 1}, eats={"cooked_porkchop": 1}),
    "eatTwoCookedMutton": Trial(holds={"cooked_mutton": 2}, eats={"cooked_mutton": 2}),
}


def stage(scene: Scene, trial: Trial, keep: Inventory) -> None:
    scene.rcon(f"effect give {NAME} saturation 1 20")
    scene.rcon(f"effect give {NAME} instant_health 1 4")
    # A wall, so that nothing runs off the edge.
    for x, z in ((12, 12), (-12, -12)):
        scene.fill((x, 0, -12), (x, 2, 12), "bedrock")
        scene.fill((-12, 0, z), (12, 2, z), "bedrock")
    for block, count in trial.blocks.items():
        for index in range(count):
            x, z = 3 + index // 5 * 3, index % 5 * 3 - 6
            scene.put((x, -1, z), SOIL.get(block, "dirt"))
            scene.put((x, -1 if block == "water" else 0, z), block)
    scene.succeed("await bot.waitForTicks(25)", keep=keep)
    if trial.eats:
        while scene.body.observe().food > HUNGRY:
            scene.rcon(f"effect give {NAME} hunger 1 100")
            scene.succeed("await bot.waitForTicks(25)", keep=keep)
    scene.give(**trial.holds)
    wait_until(lambda: scene.inventory.keys() >= trial.holds.keys())
    for mob, count in trial.mobs.items():
        for index in range(count):
            scene.summon(mob, 10, 0, 10 - 3 * index)


def unmet(scene: Scene, trial: Trial, before: Inventory) -> list[str]:
    seen = scene.body.observe()
    change = Counter(seen.inventory)
    change.subtract(before)
    in_hand, carried = scene.succeed("return [bot.heldItem?.name, bot.inventory.items().map((i) => i.name)]")
    return [
        *(f"gained {change[item]} {item}, not {n}" for item, n in trial.gains.items() if change[item] < n),
        *(f"ate {-change[item]} {item}, not {n}" for item, n in trial.eats.items() if -change[item] != n),
        *(f"a {mob} lives" for mob in trial.mobs if mob in seen.mobs),
        *(f"wears no {item}" for item in trial.wears if item in carried or item not in seen.inventory),
        *([f"wields {in_hand}"] if trial.wields and trial.wields != in_hand else []),
    ]


def faults(scene: Scene, trial: Trial, program: Program) -> list[str]:
    try:
        stage(scene, trial, program.keep)
    except AssertionError as refusal:
        return [f"the scene could not be set: {refusal}"]
    before = scene.inventory
    outcome = scene.body.run(program, TIMEOUT)
    found = unmet(scene, trial, before)
    # What a reflex did is no proof of the skill.
    if trial.eats or trial.wears or trial.mobs:
        found += [line for line in outcome.log if re.match(r"\(reflex\) (ate|put on|fought|killed)", line)]
    if outcome.error:
        found.append(outcome.error)
    return found and [*found, f"log: {outcome.log}"]


def main(path: Path, names: list[str]) -> None:
    library = {
        skill.name: skill.code for skill in read_voyager(path) or sys.exit(f"{path} is not Voyager's.")
    }
    chosen = [name for name in library if name in names or not names]
    passed = 0
    with (
        tempfile.TemporaryDirectory() as folder,
        EmbeddedWorld(Path(folder), seed=1, difficulty="easy") as world,
        console(world) as rcon,
        playing(world) as body,
    ):
        for command in (
            "gamerule doMobSpawning false",
            "gamerule doDaylightCycle false",
            "time set midnight",
        ):
            rcon(command)
        world.set_speed(SPEED)
        body.set_speed(SPEED)
        lot = Lot(body, rcon)
        for name in chosen:
            if trial := TRIALS.get(name):
                program = Program(code=library[name], library=library, keep=trial.holds)
                found = faults(lot.scene(depth=3, floor="dirt"), trial, program)
            else:
                found = ["there is no scene for it"]
            passed += not found
            print(f"{name}: {'; '.join(found) or 'has its effect'}", flush=True)
    print(f"{passed} of {len(chosen)} skills had their effect.")


if __name__ == "__main__":
    try:
        main(Path(sys.argv[1]), sys.argv[2:]) if sys.argv[1:] else sys.exit(__doc__)
    except BadInputError as error:
        sys.exit(str(error))
