"""Records a session's bots for the 3D view, and tells each camera which goal and attempt it is looking at."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from minewright.bridge.body import Body
from minewright.bridge.recording import Camera, Recording
from minewright.journal import events
from minewright.journal.store import Journal


@contextmanager
def filming(run: Path, journal: Journal, bodies: list[Body], warn: Callable[[str], None]) -> Iterator[None]:
    def id_of(event: events.Event) -> int:
        query = "SELECT max(id) FROM events WHERE type = ?"
        return int(journal.db.execute(query, (event.type,)).fetchone()[0])

    def direct(event: events.Event) -> None:
        if not (camera := cameras.get(event.bot)):
            return
        match event:
            case events.GoalStarted():
                camera.goal, camera.attempt, camera.missing = id_of(event), None, dict
            case events.GoalEnded():
                camera.save()
                camera.goal = camera.attempt = None
            case events.SkillStarted():
                camera.attempt = id_of(event)
            case events.Attempt() | events.TreeChanged():
                if camera.attempt and not (isinstance(event, events.Attempt) and event.worked):
                    recording.note_failure(camera.attempt)
                camera.attempt = None

    with closing(Recording(run, warn)) as recording:
        cameras = {body.username: Camera(recording, body.username) for body in bodies}
        for body in bodies:
            body.record(cameras[body.username])
        journal.listeners.append(direct)
        try:
            yield
        finally:
            journal.listeners.remove(direct)
