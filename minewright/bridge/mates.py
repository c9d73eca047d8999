"""What one bot of a crew keeps about the others, to tell its body again after each join."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from minewright.game.places import News, Place


class Mates:
    def __init__(self) -> None:
        self.names: list[str] = []
        self.claims: Path | None = None
        """The folder of files by which they claim blocks, mobs and stations. Each holds its bot's name."""
        self._places: dict[str, Place] = {}
        self._untold: deque[News] = deque()

    def team_up(self, names: list[str], claims: Path) -> None:
        claims.mkdir(parents=True, exist_ok=True)
        is_new = self.claims is None
        self.names, self.claims = names, claims.resolve()
        if is_new:
            self.clear_other_claims()

    def clear_other_claims(self) -> None:
        """Leaves only the mates' claims, since a process that was killed cannot give up its own."""
        for claim in self.claims.glob("*.claim") if self.claims else ():
            with suppress(OSError):  # given up meanwhile
                if claim.read_text(encoding="utf-8", errors="replace") not in self.names:
                    claim.unlink()

    def hear(self, news: News) -> None:
        """Any thread may call this. A mate's home is its own affair."""
        places = [place for place in news.places if place.kind != "home"]
        if places or news.gone:
            self._untold.append(News(places=places, gone=news.gone))

    def untold(self) -> Iterator[News]:
        """What the body has yet to hear. Each counts as told once it is given."""
        while self._untold:
            news = self._untold.popleft()
            news.apply_to(self._places)
            yield news

    def told(self) -> News:
        return News(places=list(self._places.values()))

    def overrule(self, own: News) -> None:
        """What the bot saw for itself is newer than what a mate said of that spot."""
        for location in [*own.gone, *(place.location for place in own.places)]:
            self._places.pop(location.key, None)
