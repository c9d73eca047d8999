"""What the page can do to a run. Each is what `minewright say` or a `skills` command does."""

from contextlib import closing, nullcontext
from threading import Lock

from minewright.agent.chat.inbox import Inbox
from minewright.agent.chat.line import Line
from minewright.dashboard.standing import is_playing
from minewright.dashboard.views import Views
from minewright.errors import BadInputError
from minewright.journal.store import Reader
from minewright.runner.folder import RunFolder
from minewright.runner.talking import say_to
from minewright.skills.library import Library
from minewright.skills.store.source import read
from minewright.system.terminal import Terminal


class Controls:
    """Each returns a sentence for the user, or raises BadInputError."""

    def __init__(self, views: Views) -> None:
        self._views = views
        self._claiming = Lock()

    def say(self, text: str) -> str:
        run = self._run()
        with closing(Reader(run.path / "run.db")) as journal:
            is_heard = is_playing(run, journal)
        # A stopped run takes one line at a time. A playing one must hear "pause" while its model thinks.
        with nullcontext() if is_heard else self._claiming:
            return say_to(run, text, Terminal(stderr=True))

    def take_back(self, number: int, text: str) -> str:
        """A line that waits for the run to resume."""
        run = self._run()
        with self._claiming, run.claimed(), closing(run.journal()) as journal, journal.db:
            inbox = Inbox(journal.db)
            if inbox.waiting().get(number) != text:
                raise BadInputError("That line is no longer waiting.")
            inbox.remove(Line(text, number=number))
        return f"Taken back: {text}"

    def check(self, name: str, code: str) -> str:
        if fault := self._library(name).faults_in({name: _named(name, code)}).get(name):
            raise BadInputError(f"{name} cannot run: {fault}")
        return "No fault found. The check reads the code, and does not run it."

    def save(self, name: str, code: str) -> str:
        return f"{name} is at version {self._library(name).add(_named(name, code)).current}."

    def roll_back(self, name: str, version: int) -> str:
        library = self._library(name)
        before = library.get(name)
        after = library.roll_back(before, version)
        return " ".join([f"{name} is at version {after.current} again.", *library.losses(before, after)])

    def _run(self) -> RunFolder:
        self._views.check_folder()
        return RunFolder.open(self._views.folder)

    def _library(self, holding: str) -> Library:
        library = Library(self._run().library_path)
        library.get(holding)
        return library


def _named(name: str, code: str) -> str:
    """Code under another name would be stored as another skill, or over one."""
    try:
        found = read(code).name
    except BadInputError as error:
        raise BadInputError(f"That is no skill: {error}.") from None
    if found != name:
        raise BadInputError(f"The last async function must be called {name}, and not {found}.")
    return code
