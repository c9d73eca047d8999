"""Doors, ladders and stairs, and how far up, down and along a player gets."""

from collections.abc import Iterator

from minewright.agent.evidence.site import DOWN, SIDES, UP, Site
from minewright.agent.evidence.walking import TALL, Walks
from minewright.agent.evidence.words import MOST_NAMED, Fact, at, located, size
from minewright.game.land import Box, shifted

LOFTY = 3
"""Lower than this, nobody asks how to get up."""


def facts(site: Site, walks: Walks) -> Iterator[Fact]:
    yield from _doors(site, walks)
    yield from _ladders(site, walks)
    yield from _stairs(site)
    yield from _surface(site, walks)
    yield from _depths(site, walks)


def _doors(site: Site, walks: Walks) -> Iterator[Fact]:
    doors = (it for it in sorted(site.placed) if site.kind(it) in ("door", "gate"))
    for door in [it for it in doors if site.names.get(shifted(it, DOWN)) != site.names[it]][:MOST_NAMED]:
        steps = (
            {(x - door[0], 0, z - door[2]) for x, _, z in walks.to_and_fro(door)}
            if door in walks.graph
            else set()
        )
        along_x, along_z = (set(pair) <= steps for pair in (SIDES[:2], SIDES[2:]))
        facing = site.state(door, "facing")
        fronts = SIDES[:2] if facing in ("east", "west") else SIDES[2:]
        is_sideways = facing and all(shifted(door, side) in site.built for side in fronts)
        yield Fact(
            f"The {site.names[door]} is {'open' if site.state(door, 'open') == 'true' else 'shut'}"
            f"{f', faces {facing}' * bool(facing)}{', is set sideways to its wall' * bool(is_sideways)}, and "
            f"{'can' if along_x or along_z else 'cannot'} be walked through.",
            located("It is", [door]),
        )


def _ladders(site: Site, walks: Walks) -> Iterator[Fact]:
    rungs = {cell for cell in site.placed if site.kind(cell) == "ladder"}
    for foot in sorted(it for it in rungs if shifted(it, DOWN) not in rungs)[:MOST_NAMED]:
        top = foot
        while shifted(top, UP) in rungs:
            top = shifted(top, UP)
        over = shifted(top, UP)
        ends = [top, over, *[shifted(over, UP)] * (site.kind(over) == "trapdoor")]
        exits = [it for end in ends if end in walks.graph for it in walks.graph[end] if it[1] >= top[1]]
        landing = "a floor to step onto" if any(map(walks.has_floor, exits)) else "no floor to step onto"
        yield Fact(
            f"An unbroken ladder of {top[1] - foot[1] + 1} has {landing} at its top.",
            f"It runs from {foot} up to y = {top[1]}.",
        )


def _stairs(site: Site) -> Iterator[Fact]:
    steps = [cell for cell in site.placed if site.kind(cell) == "stairs"]
    flights = [it for it in site.pieces(steps) if len({y for _, y, _ in it}) > 1]
    for flight in flights[:2]:
        _, ys, _ = Box.round(flight).spans
        low, high = (Box.round([it for it in flight if it[1] == y]) for y in (ys[0], ys[-1]))
        east, _, south = (high.low[i] + high.high[i] - low.low[i] - low.high[i] for i in range(3))
        if east or south:
            way = ("west", "east")[east > 0] if abs(east) > abs(south) else ("north", "south")[south > 0]
            yield Fact(
                f"Stair blocks rise {len(ys)} levels towards the {way}. To be walked up, they must face so."
            )


def _surface(site: Site, walks: Walks) -> Iterator[Fact]:
    """The top of what was built: a tower's platform, a path, a flight of steps."""
    floors = {
        cell
        for cell in walks.graph
        if (below := shifted(cell, DOWN)) in site.built
        and site.kind(below) not in TALL | {"door", "farmland"}
    }
    if not floors:
        return
    reached, top = floors & walks.reached, max(y for _, y, _ in floors)
    if top - site.ground - 1 < LOFTY or reached == floors:
        stretches = walks.stretches(floors)
        parts = "one unbroken stretch" if len(stretches) == 1 else f"{len(stretches)} separate stretches"
        yield Fact(
            f"To walk on, its top is {parts}.", "".join(located("One is", it) for it in stretches[1:3])
        )
    if top - site.ground - 1 >= LOFTY:
        highest = [cell for cell in floors if cell[1] == top]
        yield Fact(
            f"Its highest surface is {top - site.ground - 1} above the ground, with {len(highest)} places to "
            f"stand. A player {'can' if reached & set(highest) else 'cannot'} get up there "
            "by walking, steps and ladders.",
            f"Feet there are at y = {top}.",
        )
        best = max((y for _, y, _ in reached), default=site.ground)
        if site.ground + 2 < best < top:
            level = [cell for cell in reached if cell[1] == best]
            yield Fact(
                f"The highest floor that a player gets to is {best - site.ground - 1} above the ground, "
                f"with {len(level)} places to stand.",
                located("They are", level),
            )
    if shifted(site.bot, DOWN) in site.built:
        yield Fact(f"The bot stands on it, {site.bot[1] - site.ground - 1} above the ground.")


def _depths(site: Site, walks: Walks) -> Iterator[Fact]:
    for hollow in site.hollows[:1]:
        floors = {cell for cell in hollow if cell in walks.graph and walks.has_floor(cell)}
        if not floors:
            return
        lowest = min(y for _, y, _ in floors)
        bottom = {cell for cell in floors if cell[1] == lowest}
        covered = sum(site.tops.get((x, z), y) > y for x, y, z in floors)
        yield Fact(
            f"The hollow's lowest floor is {Box.round(hollow).high[1] + 1 - lowest} below the top of the "
            f"highest block dug, and is {size(bottom).partition(',')[0]}. Of its {len(floors)} places to "
            f"stand, {covered} have ground overhead.",
            f"Feet on that floor are {at(bottom)}.",
        )
        if not walks.outside:
            yield Fact(
                f"No surface is near. Its floor is in {len(walks.stretches(floors))} walkable stretches."
            )
            return
        cut_off = floors - (walks.reached & walks.escapes)
        yield Fact(
            f"From outside, a player can walk to {len(floors & walks.reached)} of them unhurt, and can "
            f"get out again from {len(floors & walks.escapes)}.",
            located("Those cut off are", cut_off),
        )
