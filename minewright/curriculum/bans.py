"""What the owner's bans leave of the ways to get things."""

from minewright.bridge.messages import Bans
from minewright.curriculum.errands import Errand
from minewright.curriculum.game import Game
from minewright.curriculum.ways.crafting import Craft
from minewright.curriculum.ways.farming import Grow
from minewright.curriculum.ways.hunting import Kill
from minewright.curriculum.ways.mining import Mine, Quench
from minewright.curriculum.ways.smelting import Smelt
from minewright.curriculum.ways.using import Use
from minewright.curriculum.ways.way import Way


def breach(way: Way, bans: Bans) -> str | None:
    """The forbidden deed that this way takes, such as "kill cow"."""
    match way:
        case Kill() | Errand(verb="kill") if way.site.name in bans.mobs:
            return f"kill {way.site.name}"
        case Mine() if way.site.name in bans.blocks:
            return f"mine {way.site.name}"
        case Quench() if way.item in bans.blocks:
            return f"mine {way.item}"
        case Grow() if way.crop in bans.blocks:
            return f"harvest {way.crop}"
        case Craft() | Smelt() | Use() if way.item in bans.items:
            return f"make {way.item}"
    return None


def allowed(game: Game, bans: Bans) -> Game:
    """The game as it is for a bot that keeps these bans."""
    if bans == Bans():
        return game
    ways = (way for of_item in game.ways.values() for way in of_item)
    kept = Game(game.data, (way for way in ways if not breach(way, bans)))
    kept.ways = {item: [] for item in game.ways} | kept.ways  # An errand is no item of the game's.
    return kept
