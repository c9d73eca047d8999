"""One thing that an owner has said to the bot."""

from typing import NamedTuple


class Line(NamedTuple):
    text: str
    player: str = ""
    """Who "me" is. At a terminal that is an owner, if the run has any."""
    number: int | None = None
    """Its number in the inbox, if it came from a terminal."""
    is_named: bool = True
    """Else it only follows on from a line that named the bot, or may be meant for people."""
    to: tuple[str, ...] = ()
    """The bots that it is for."""
    words: str | None = None
    """The text without their names, if those have been looked for."""

    @property
    def in_game(self) -> bool:
        return self.number is None
