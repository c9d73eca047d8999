"""Where the bot works on a goal in words, and what it has built before."""

from dataclasses import dataclass

from minewright.agent.evidence.report import Report, report
from minewright.agent.evidence.rooms import rooms, standing_room
from minewright.agent.evidence.site import Site, beside, surroundings, worked
from minewright.agent.memory.places import Places
from minewright.bridge.body import Body
from minewright.curriculum.planner.game import Game
from minewright.game.land import Box, position_of
from minewright.game.location import Position
from minewright.game.places import BlockChange, News, Place
from minewright.journal.events import Noticed
from minewright.journal.store import Journal

MOST_TOLD = 8


@dataclass(frozen=True)
class Worksite:
    body: Body
    game: Game
    journal: Journal
    places: Places

    def changed(self) -> list[BlockChange]:
        """By the work on the free-text goal in hand."""
        return self.journal.state.work.changed if self.journal.state.work else []

    def corner(self) -> Position | None:
        """Of the parts that are done."""
        work = self.journal.state.work
        return position_of(Box.round(worked(work.settled)).low) if work and work.settled else None

    def report(self) -> Report:
        return report(site) if (site := self._site()) else Report([])

    def whereabouts(self) -> list[str]:
        """Home, and the nearest of its earlier works."""
        state = self.journal.state
        here = state.observation.position if state.observation else Position(x=0, y=0, z=0)
        near = sorted(state.structures, key=lambda it: here.distance_to(position_of(it.box.low)))
        home = [
            "Home, {}, is at {x:.0f}, {y:.0f}, {z:.0f}.".format(place.name, **dict(place.position))
            for place in self.places.all()
            if place.kind == "home"
        ]
        return [*home, *map(str, near[:MOST_TOLD])]

    def move_in(self) -> None:
        """If the work is a house, that is home from now on."""
        if not (site := self._site()):
            return
        for room in rooms(site):
            has_door = any(site.kind(near) == "door" for cell in room for near in beside(cell))
            if has_door and (floor := standing_room(room)):
                home = Place(kind="home", name="house", position=position_of(floor[len(floor) // 2]))
                self.journal.emit(Noticed(news=News(places=[home])))
                self.body.recall(self.journal.state.deeds, [home])
                return

    def _site(self) -> Site | None:
        seen = self.journal.state.observation
        if not (changed := self.changed()) or not seen:
            return None
        return Site(changed, self.body.survey(surroundings(changed)), seen.position, self.game.data)
