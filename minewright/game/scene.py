"""How an embedded world begins, where its seed is not to decide."""

from pydantic import BaseModel

from minewright.game.land import Cell, Land


class Scene(BaseModel):
    ground: int | None = None
    """The height of a level plain of grass, in place of the seed's terrain."""
    land: Land | None = None
    """Laid over the terrain. What is unseen is soil or rock where it lies under ground, and else air."""
    spawn: Cell | None = None
    commands: list[str] = []
    """Run once, when the first player joins. `~` is the spawn."""
    welcomes: dict[str, list[str]] = {}
    """For a player's name, the commands to run once, when that player first joins, after `commands`."""
    seconds: float | None = None
    """A time limit, counted while a player is in the game. Later changes are hidden from `read_saved`."""
