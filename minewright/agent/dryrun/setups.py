"""What a dry run begins with: today's land and inventory, or another place and only the skill's needs."""

from collections import Counter
from dataclasses import dataclass, field, replace

from minewright.agent.worksite import Worksite
from minewright.curriculum.calls import Argument
from minewright.curriculum.goals import Deed, FreeText, Hold, Reach
from minewright.curriculum.planner.final_steps import is_equipment
from minewright.curriculum.planner.tree import Step
from minewright.game.facts import kind_of
from minewright.game.land import Box, Cell, Land, Mob, cell_of, position_of, shifted
from minewright.game.location import SURFACE, Position
from minewright.game.observation import Inventory, Observation
from minewright.game.places import BlockChange, Place
from minewright.game.scene import Scene

REACH, HEIGHT = 24, 16
"""How far round the bot the land is copied."""
ELSEWHERE = (160, 0, -96)
LOWEST, HIGHEST = -63, 300
MOST_SLOTS = 34
STAGED = {"craft", "smelt", "wear", "place", "reach", "mine", "kill"}
"""The methods whose whole world a bare plain can stand in for, with their blocks or mobs set on it."""
FEW = 3


@dataclass(frozen=True)
class Setup:
    step: Step
    """As it is played there."""
    ground: int
    spawn: Cell
    inventory: Inventory
    land: Land | None = None
    mobs: list[Mob] = field(default_factory=list)
    commands: list[str] = field(default_factory=list)
    changed: list[BlockChange] = field(default_factory=list)
    """The work that stands there already."""
    places: list[Place] = field(default_factory=list)
    told: str = ""
    """How it differs from today, for the writer. It is empty for a copy of how things stand."""

    @property
    def scene(self) -> Scene:
        gifts = [f"give @a {item} {count}" for item, count in self.inventory.items()]
        mobs = [f"summon {mob.name} {mob.position.key}" for mob in self.mobs]
        commands = [*self.commands, *gifts, *mobs]
        return Scene(ground=self.ground, land=self.land, spawn=self.spawn, commands=commands)

    def holds(self, position: Position) -> bool:
        """Whether that is on the land that was copied or set out."""
        x, _, z = cell_of(position)
        box = self.land.box if self.land else Box(self.spawn, self.spawn).grown(2 * REACH, 0)
        return box.holds((x, box.low[1], z))


@dataclass
class Setups:
    worksite: Worksite
    _mobs: list[Mob] | None = None
    """Where they stood before the sentence in hand was played, since it may have herded or killed them."""

    def as_it_stands(self, step: Step, seen: Observation) -> Setup:
        land, spawn = self._land(seen.position), cell_of(seen.position)
        self._mobs = land.mobs
        own = [it for it in self.worksite.places.all() if it.own and land.box.holds(cell_of(it.position))]
        changed = self.worksite.changed()
        return Setup(step, spawn[1] - 1, spawn, seen.inventory, land, land.mobs, [], changed, own)

    def as_planned(self, step: Step, seen: Observation) -> Setup:
        goal = step.goal
        assert isinstance(goal, FreeText)
        needs = Counter(seen.inventory) | Counter({need.item: need.count for need in goal.needs or ()})
        step = step.model_copy(update={"corner": self.worksite.corner(goal, seen)})
        if goal.call and goal.call.ground:
            return _levelled(step, dict(needs), self._land(seen.position))
        return replace(self.as_it_stands(step, seen), inventory=dict(needs))

    def alone(self, step: Step, seen: Observation, parameters: set[str]) -> Setup | None:
        """Elsewhere, with other arguments and only its needs. None if no such scene can be set."""
        if isinstance(step.goal, FreeText):
            return self._for_a_sentence(step, step.goal, seen)
        return _on_a_plain(step, parameters) if step.instructions and step.method in STAGED else None

    def _for_a_sentence(self, step: Step, goal: FreeText, seen: Observation) -> Setup | None:
        if not (part := self.worksite.part(goal)):
            return None
        tried = {change.position for change in part.changed}
        earlier = [change for change in self.worksite.changed() if change.position not in tried]
        has_ground = bool(goal.call and goal.call.ground)
        other = _varied(goal, is_tied=not has_ground and bool(earlier or (goal.call and goal.call.at)))
        corner = _moved(part.corner)
        there = step.model_copy(update={"goal": other, "corner": corner})
        inventory = self._supplies(goal, seen)
        land = self._land(part.began.position)
        land.mobs = self._mobs or land.mobs
        if has_ground:
            return _levelled(there, inventory, land)
        land = land.changed({cell_of(it.position): it.before for it in part.changed}).moved(ELSEWHERE)
        changed = [it.model_copy(update={"position": _moved(it.position)}) for it in earlier]
        own = [Place(kind="built", name=it.after, position=it.position, own=True) for it in changed]
        spawn = cell_of(_moved(part.began.position))
        told = "on a moved copy of the land as it was before the first try"
        return Setup(there, spawn[1] - 1, spawn, inventory, land, land.mobs, [], changed, own, told)

    def _supplies(self, goal: FreeText, seen: Observation) -> Inventory:
        """Its needs in both materials, with enough for a larger size, and the bot's tools."""
        game = self.worksite.game
        tools = {stack.name: 1 for stack in seen.gear if stack.name not in seen.worn}
        swaps = [(str(it.value), str(it.other)) for it in (goal.call.arguments if goal.call else ())]
        materials: Counter[str] = Counter()
        for need in goal.needs or ():
            if is_equipment(need, game):
                tools[need.item] = 1
                continue
            swapped = {need.item.replace(old, new) for pair in swaps for old, new in (pair, map(_wood, pair))}
            materials.update(dict.fromkeys({need.item, *swapped & game.items.keys()}, need.count))
        loads = ({item: times * count for item, count in materials.items()} | tools for times in (4, 3, 2))
        return next((load for load in loads if game.slots(load) <= MOST_SLOTS), dict(materials) | tools)

    def _land(self, centre: Position) -> Land:
        x, y, z = cell_of(centre)
        low, high = max(LOWEST, y - HEIGHT), min(HIGHEST, y + HEIGHT)
        return self.worksite.body.survey(Box((x - REACH, low, z - REACH), (x + REACH, high, z + REACH)))


def _levelled(step: Step, inventory: Inventory, land: Land) -> Setup:
    """A plain at the step's corner, with the land's animals beside it."""
    assert step.corner
    x, y, z = cell_of(step.corner)
    mobs = [Mob(name=it.name, position=position_of((x - 8, y, z + n % 8))) for n, it in enumerate(land.mobs)]
    return Setup(step, y - 1, (x - 2, y, z - 2), inventory, mobs=mobs, told="on a bare plain")


def _varied(goal: FreeText, *, is_tied: bool) -> FreeText:
    """A part that `is_tied` to earlier work must keep its sizes, as a roof must fit its walls."""
    if not goal.call:
        return goal

    def varied(it: Argument) -> Argument:
        return it if is_tied and isinstance(it.value, int) else it.model_copy(update={"value": it.other})

    call = goal.call.model_copy(update={"arguments": tuple(map(varied, goal.call.arguments))})
    return goal.model_copy(update={"text": call.sentence, "call": call})


def _on_a_plain(step: Step, parameters: set[str]) -> Setup:
    targets = {call.action: call.target for call in step.instructions}
    is_gathered = step.method in ("mine", "kill")
    ground = int(targets["digDown"]) + FEW if "digDown" in targets else SURFACE
    x, y, z = spawn = shifted((0, ground + 1, 0), ELSEWHERE)
    # A skill that takes no count is only ever asked for one.
    times = 2 if "count" in parameters or step.arguments.get("count", 1) != 1 else 1
    gain = (FEW + (step.gain == FEW) if times > 1 else 1) if is_gathered else times * step.gain
    inventory = _stated_needs(step, gain if is_gathered else times)
    goal = step.goal
    if isinstance(goal, Hold):
        held = inventory[goal.item] = inventory.get(goal.item, 0) + (times > 1) * (
            1 + (goal.count == gain + 1)
        )
        goal = Hold(item=goal.item, count=held + gain)
    elif isinstance(goal, Deed):
        goal = goal.model_copy(update={"count": gain, "start": 0})
    elif goal.is_trip:
        goal = Reach(where=position_of((x + 12, y, z)))
    level = int(targets.get("digDown", y))
    blocks = (
        [f"fill {x + 4} {level} {z - 4} {x + 5} {level} {z + 4} {targets['mine']}"]
        if "mine" in targets
        else []
    )
    prey = (
        [Mob(name=targets["attack"], position=position_of((x + 5, y, z)))] * 8 if "attack" in targets else []
    )
    there = step.model_copy(update={"goal": goal, "gain": gain, "uses": {}})
    return Setup(
        there, ground, spawn, dict(+Counter(inventory)), mobs=prey, commands=blocks, told="on a bare plain"
    )


def _stated_needs(step: Step, times: int) -> Inventory:
    """Where any wood would do, it is another than today's."""
    inventory = dict.fromkeys(step.keeps, 1) | {item: times * count for item, count in step.uses.items()}
    for group in step.needs:
        today = next((item for item in group if item in inventory), None)
        if not today:
            inventory[group[0]] = 1
        elif kind_of(today) in ("planks", "log"):
            woods = (
                it for it in group if kind_of(it) == kind_of(today) and it.count("_") == 1 and it != today
            )
            other = next(woods, today)
            inventory[other] = inventory.pop(today) + inventory.get(other, 0)
    return inventory


def _wood(name: str) -> str:
    """A skill that is given birch_planks may well choose a birch_door."""
    return name.removesuffix("_planks").removesuffix("_log").removesuffix("_fence")


def _moved(position: Position) -> Position:
    return position_of(shifted(cell_of(position), ELSEWHERE))
