"""The tools. Their docstrings and the descriptions of their parameters are what an assistant reads."""

import threading
from contextlib import closing
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field

from minewright.agent.chat.orders import LONGEST
from minewright.errors import BadInputError
from minewright.runner.folder import RunFolder
from minewright.runner.status import Status
from minewright.runner.talking import NotPlayingError, say_to
from minewright.skills.entries import Entries
from minewright.skills.library import Library
from minewright.skills.store.skill import Skill
from minewright.system.terminal import Terminal

LONGEST_QUERY, MOST_FOUND, LONGEST_NAME = 1000, 50, 200


class Standing(Status):
    playing: bool


class Answer(BaseModel):
    run: str
    playing: bool
    answer: str


class Skills(BaseModel):
    skills: list[dict[str, Any]]
    damaged: dict[str, str]
    """Why each skill that could not be read was left out."""


class Tools:
    """Each call finds the run afresh, as an editor starts its servers once and runs come and go."""

    def __init__(self, run: Path | None) -> None:
        self._path = run
        # Calls come on threads. To answer for a stopped run, `say` claims it, which others take for play.
        self._run_turn = threading.Lock()
        # Apart, so that a first search, which downloads the embedder, does not hold up "stop".
        self._search_turn = threading.Lock()

    def status(self) -> Standing:
        """Where the run stands: whether it is playing, each bot's goal, place, health and inventory, the plan
        in hand, goals done and failed, and what the model has cost."""
        with self._run_turn:
            run = self._run()
            with closing(run.journal()) as journal:
                return Standing(**dict(Status.of(run, journal.state)), playing=run.is_playing())

    def say(
        self,
        text: Annotated[
            str, Field(description=f"One order, question or correction, of up to {LONGEST} characters.")
        ],
        keep_for_resume: Annotated[
            bool, Field(description="If the run is not playing, keep an order until it is resumed.")
        ] = False,
    ) -> Answer:
        """Talks to the bot as its owner, and returns its answer. Give a goal ("get 3 iron ingots"), an order
        ("stop", "go on", "go home"), a question ("what are you doing?", "where is the iron?") or a lasting
        correction ("don't kill animals"). "help" lists more. It returns when a goal is taken, not when it is
        done: follow that with `status`. A run that is not playing answers questions as things last stood."""
        with self._run_turn:
            run = self._run()
            try:
                answer = say_to(run, text, Terminal(stderr=True), may_wait=keep_for_resume)
            except NotPlayingError:
                raise BadInputError(
                    f"{run.path} is not playing, so the order was not taken. The user can start it with "
                    "`minewright resume`. To keep the order until then, say it with keep_for_resume."
                ) from None
            return Answer(run=str(run.path), playing=run.is_playing(), answer=answer)

    def search_skills(
        self,
        query: Annotated[str, Field(max_length=LONGEST_QUERY, description="What the skill should do.")],
        k: Annotated[int, Field(ge=1, le=MOST_FOUND, description="How many to return at most.")] = 5,
    ) -> Skills:
        """Finds the bot's skills by meaning and by words, best first. `read_skill` gives one's code."""
        with self._search_turn:
            library = self._run().library()
            return _listed(library, library.search(query, k))

    def list_skills(self) -> Skills:
        """Lists the bot's skills, with how often each has worked and failed. `names` are those that forward
        to a general skill."""
        library = self._run().library()
        return _listed(library, library.list())

    def read_skill(
        self, name: Annotated[str, Field(max_length=LONGEST_NAME, description="Such as mineDirt.")]
    ) -> dict[str, Any]:
        """A skill's JavaScript code, the record of each version, what it calls and is called by, and the
        library's folder. `fault` says why it cannot run, if so."""
        library = self._run().library()
        return Entries(library).whole(library.get(name)) | {"library": str(library.folder)}

    def _run(self) -> RunFolder:
        """With its whole path, as the assistant's working folder may be another."""
        try:
            run = RunFolder.open(self._path)
        except BadInputError as error:
            raise BadInputError(
                f"{error} (This server works in {Path.cwd()}. `minewright mcp --folder DIR` names another.)"
            ) from None
        return RunFolder(run.path.absolute(), run.settings)


def _listed(library: Library, skills: list[Skill]) -> Skills:
    return Skills(skills=[*map(Entries(library).brief, skills)], damaged=library.damaged)
