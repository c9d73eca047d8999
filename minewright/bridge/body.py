"""The bot, as the agent uses it."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

from pydantic import JsonValue, TypeAdapter

from minewright.bridge.address import written
from minewright.bridge.mates import Mates
from minewright.bridge.messages import Chat, Outcome, Piece, Program, Signature, Updates
from minewright.bridge.ping import PREFERRED, server_version, version_wanted
from minewright.bridge.process import BridgeProcess
from minewright.bridge.protection import Area, Protection
from minewright.bridge.recording import Camera
from minewright.bridge.seen import SECTIONS, Seen
from minewright.errors import BodyLostError, UnavailableError
from minewright.game.bans import Bans
from minewright.game.data import known_release
from minewright.game.land import Box, Land
from minewright.game.location import Location
from minewright.game.observation import Deeds, Observation, Perception
from minewright.game.places import News, Place
from minewright.system import turns

# Real seconds. Once a process has started and joined, it answers within moments, so silence means a hang.
ANSWER_TIMEOUT = 8.0
JOIN_TIMEOUT = 90.0
GLANCE_INTERVAL = 0.7
SEEN_INTERVAL = 2.0
"""What the bot has seen is bulky, so a lost connection may cost this much of it."""
LOGIN_INTERVAL = 3.0
"""Velocity refuses a second login within this time."""
MAX_UNHEARD = 64
PIECES = TypeAdapter(list[Piece])


class CutShort(KeyboardInterrupt):
    """Ctrl-C during a skill, with what the skill had done by then."""

    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


class Body:
    """One player on one server. After a BodyLostError, the next call starts a new process and joins again."""

    version: str
    """The server's Minecraft version, known once the bot has joined."""

    def __init__(
        self,
        host: str,
        port: int,
        username: str,
        perception: Perception = "all",
        *,
        tokens: Path | None = None,
        protection: Protection | None = None,
        minecraft: str | None = None,
        process: BridgeProcess | None = None,
    ) -> None:
        """`minecraft` is the version to speak, whatever the server says of itself.

        `process` is one that was started ahead, to load while the server did.
        """
        self._minecraft = known_release(minecraft) if minecraft else None
        self.on_glance: Callable[[Observation], None] | None = None
        """Told how the bot fares while a skill runs, without the blocks and mobs around it."""
        self.others: list[str] = []
        """The other players who were in the game when the bot last said."""
        self.on_update: Callable[[], None] = lambda: None
        """Called each time that the bot has been heard from."""
        self.on_news: Callable[[News], None] = lambda _: None
        """Told of new and lost places as they come, also while a skill runs. `news` still returns them."""
        self.camera: Camera | None = None
        self._tokens, self.protection = tokens, protection
        self._perception = perception
        self._host, self._port, self.username = host, port, username
        self.address = written(host, port)
        self._process = process
        self._joined = False
        self.speed = 1.0
        self._deaths = self._deaths_before_joining = 0
        self._deeds = Deeds()
        self._places: dict[str, Place] = {}
        self._seen, self._seen_at = Seen(), 0.0
        self._news = News()
        self._bans = Bans()
        self._owners: list[str] = []
        self._mates = Mates()
        self._lent: set[Location] = set()
        self._halted = False
        self._heard: deque[Chat] = deque(maxlen=MAX_UNHEARD)
        self._notices: deque[str] = deque(maxlen=MAX_UNHEARD)

    def __enter__(self) -> Self:
        try:
            self._join()
        except BaseException:
            self._end_process()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def is_joined(self) -> bool:
        return self._joined

    def observe(self) -> Observation:
        self._join()
        return self._observation("observe")

    def survey(self, box: Box) -> Land:
        """The blocks and mobs there, as far as the bot may know them."""
        self._join()
        return Land.model_validate(self._ask("survey", [list(corner) for corner in box], JOIN_TIMEOUT))

    def recall(self, deeds: Deeds, places: list[Place]) -> None:
        """Tells the bot what it did and knew in earlier sessions. Call it before any skill runs."""
        self._deeds = deeds
        News(places=places).apply_to(self._places)
        known = {place.key for place in places}
        self._news.places = [place for place in self._news.places if place.key not in known]
        if self._joined:
            self._remind()

    def recall_seen(self, seen: Seen) -> None:
        """Tells the bot what land it saw in earlier sessions, and keeps what it sees there from now on."""
        self._seen = seen
        if self._joined:
            self._remind_of_seen()

    def record(self, camera: Camera) -> None:
        """From now on, what the bot perceives is saved for the 3D view."""
        self.camera = camera
        if self._joined:
            self._ask("record")

    def forbid(self, bans: Bans) -> None:
        """These replace the earlier bans, and bind skills, routes and reflexes."""
        self._bans = bans
        if self._joined:
            self._ask("forbid", bans.model_dump(mode="json"))

    def protect(self, areas: tuple[Area, ...]) -> None:
        """These replace the protected areas."""
        self.protection = (self.protection or Protection()).model_copy(update={"areas": areas})
        if self._joined:
            self._ask("protectAreas", [area.model_dump(mode="json") for area in areas])

    def serve(self, owners: Sequence[str]) -> None:
        """Names the players whom the bot watches, and whom a skill may follow or hand things to."""
        self._owners = list(owners)
        if self._joined:
            self._ask("serve", list(owners))

    def team_up(self, mates: Sequence[str], claims: Path) -> None:
        """Names the other bots of its crew, and the folder in which they all claim what they go for."""
        self._mates.team_up([mate for mate in mates if mate != self.username], claims)
        if self._joined:
            self._remind_of_crew()

    def share(self, news: News) -> None:
        """Passes on a mate's news, but for its home. Any thread may: the bot hears when next asked."""
        self._mates.hear(news)

    def lend(self, chest: Location) -> None:
        """Lets the bot use a chest that an owner has pointed out, though builds are spared."""
        self._lent.add(chest)
        if self._joined:
            self._remind_of_lent()

    def news(self) -> News:
        self._join()
        self._ask("lookAround")
        self._catch_up()
        news, self._news = self._news, News()
        return news

    def heard(self) -> list[Chat]:
        """What other players have said or whispered since this was last called."""
        self._join()
        self._catch_up()
        return [self._heard.popleft() for _ in range(len(self._heard))]

    def notices(self) -> list[str]:
        """The lines for the person at the terminal that have come since this was last called.

        It asks the bot nothing: they come while a skill runs, and with `heard` and `news`.
        """
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def say(self, text: str) -> None:
        """Says one line in public chat, never a command. Lines wait their turn, and too many are dropped."""
        self._join()
        self._ask("say", text)

    def run(
        self, program: Program, timeout: float, interrupted: Callable[[], str | None] | None = None
    ) -> Outcome:
        """Runs a skill for at most `timeout` real seconds. Its faults are in the outcome, never raised.

        `interrupted` is asked a few times a second, and a reason that it gives is the skill's error.
        If the bot dies, this returns once it has fetched what it can of its things, or at the timeout.
        """
        self._join()
        self._halted = False
        try:
            before = PIECES.validate_python(self._ask("start", program.model_dump(mode="json")))
            if self.camera:
                self.camera.save(before)
            outcome = self._follow(timeout, interrupted)
            self._catch_up(in_skill=True)
            self._fetch_seen()
            return Outcome.model_validate(outcome)
        except KeyboardInterrupt:
            with suppress(BodyLostError):
                raise CutShort(Outcome.model_validate(self._ask("stop", "stopped") or {})) from None
            raise

    def was_stalled(self) -> bool:
        """Whether the server has gone quiet since the last skill began. It waits to hear from it."""
        while (stalled := self._ask("stalled")) is None:
            pass
        return bool(stalled)

    def check(self, code: str, library: Sequence[str] = (), minecraft: str | None = None) -> Signature:
        """Reads a skill without running it. `library` names the skills that it may call.

        Item names are those of `minecraft`, else of the server, else of 1.20.4. This works without joining,
        too; `close` the body afterwards.
        """
        version = minecraft or getattr(self, "version", None)
        request: JsonValue = {"code": code, "library": list(library), "minecraft": version}
        return Signature.model_validate(self._ask("check", request))

    def set_speed(self, times: float) -> None:
        """Runs the bot's clock this many times faster than real time. The server's must do the same."""
        self.speed = times
        if self._joined:
            self._ask("setSpeed", times)

    def stop(self) -> None:
        """Ends any running skill. Until the next one, the bot moves only to save its life."""
        self._halted = True
        if self._joined:
            self._ask("halt")

    def close(self) -> None:
        try:
            if self._joined:
                with suppress(BodyLostError):
                    self._fetch_seen()
                    self._ask("leave")
        finally:
            self._end_process()

    def _follow(self, timeout: float, interrupted: Callable[[], str | None] | None) -> JsonValue:
        began = glanced = time.monotonic()
        while (now := time.monotonic()) < began + timeout:
            if (outcome := self._ask("outcome")) is not None:
                return outcome
            self._catch_up(in_skill=True)
            if interrupted and (reason := interrupted()):
                return self._ask("stop", reason)
            if self.on_glance and now > glanced + GLANCE_INTERVAL:
                glanced = now
                self.on_glance(self._observation("glance"))
        return self._ask("stop", f"timed out after {timeout:g} seconds")

    def _observation(self, method: str) -> Observation:
        seen = Observation.model_validate(self._ask(method))
        self._deaths = seen.deaths = self._deaths_before_joining + seen.deaths
        self._deeds = seen.deeds
        return seen

    def _catch_up(self, *, in_skill: bool = False) -> None:
        self._pass_on_shared()
        updates = Updates.model_validate(self._ask("updates"))
        self._deeds = updates.deeds
        self._heard.extend(updates.heard)
        self._notices.extend(updates.notices)
        self.others = updates.others
        if self.camera:
            self.camera.save(updates.recorded, in_skill=in_skill)
        self.on_update()
        if updates.news != News():
            updates.news.apply_to(self._places)
            self._news = self._news.followed_by(updates.news)
            self._mates.overrule(updates.news)
            self.on_news(updates.news)
        if time.monotonic() > self._seen_at + SEEN_INTERVAL:
            self._fetch_seen()

    def _pass_on_shared(self) -> None:
        for news in self._mates.untold():
            News(gone=news.gone).apply_to(self._places)
            self._ask("share", news.model_dump(mode="json"))

    def _fetch_seen(self) -> None:
        self._seen.update(SECTIONS.validate_python(self._ask("newlySeen")))
        self._seen_at = time.monotonic()

    def _remind_of_seen(self) -> None:
        self._ask("recallSeen", {str(key): bits for key, bits in self._seen.sections.items()}, JOIN_TIMEOUT)

    def _remind_of_lent(self) -> None:
        self._ask("lend", [chest.model_dump() for chest in self._lent])

    def _remind_of_crew(self) -> None:
        if self._mates.claims:
            self._ask("teamUp", {"mates": list(self._mates.names), "claims": str(self._mates.claims)})
            self._ask("share", self._mates.told().model_dump(mode="json"))

    def _remind(self) -> None:
        places: JsonValue = [place.model_dump() for place in self._places.values()]
        self._ask("recall", {"deeds": self._deeds.model_dump(), "places": places})

    def _join(self) -> None:
        if not self._joined:
            self._join_afresh()
        self._pass_on_shared()

    def _join_afresh(self) -> None:
        self._mates.clear_other_claims()
        earlier = getattr(self, "version", PREFERRED)
        refusal = self._log_in(self._minecraft or server_version(self._host, self._port, earlier))
        if refusal and (wanted := version_wanted(self.address, refusal)):
            if self._minecraft:
                refusal += f", not {self._minecraft}; pass --minecraft {wanted}"
            else:
                turns.sleep(LOGIN_INTERVAL)
                refusal = self._log_in(wanted)
        if refusal:
            raise UnavailableError(f"Could not join {self.address}: {refusal}.")
        self._joined = True
        self._deaths_before_joining = self._deaths
        self._remind()
        self._remind_of_seen()
        self.forbid(self._bans)
        self.serve(self._owners)
        self._remind_of_crew()
        self._remind_of_lent()
        if self.camera:
            self.record(self.camera)
        if self._halted:
            self.stop()
        self.set_speed(self.speed)

    def _log_in(self, version: str) -> str | None:
        """Returns why it failed, if it did."""
        server: JsonValue = {
            "host": self._host,
            "port": self._port,
            "username": self.username,
            "version": version,
            "perception": self._perception,
            "tokens": str(self._tokens) if self._tokens else None,
            "protection": self.protection.model_dump(mode="json") if self.protection else None,
        }
        try:
            self._ask("join", server, JOIN_TIMEOUT)
        except BodyLostError as error:
            return str(error.__cause__)
        except KeyboardInterrupt:
            self._end_process()
            raise
        self.version = version
        return None

    def _ask(self, method: str, argument: JsonValue = None, timeout: float | None = None) -> JsonValue:
        if not self._process:
            self._process, timeout = BridgeProcess(), JOIN_TIMEOUT
        try:
            return self._process.ask(method, argument, timeout or ANSWER_TIMEOUT)
        except BodyLostError as error:
            self._end_process()
            raise BodyLostError(f"Lost the game at {self.address}: {error}.") from error

    def _end_process(self) -> None:
        process, self._process, self._joined = self._process, None, False
        if process:
            process.close()
            self._mates.clear_other_claims()
