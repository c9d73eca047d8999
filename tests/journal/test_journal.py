from contextlib import closing

from minewright.curriculum.goals import Hold
from minewright.journal import events
from minewright.journal.store import SAVED_EVERY, Journal, Reader


def test_the_state_opens_whole_after_any_event(tmp_path):
    with closing(Journal(tmp_path / "run.db")) as journal:
        for count in range(1, 2 * SAVED_EVERY + 3):
            journal.emit(events.GoalEnded(goal=Hold(item="dirt", count=count), failure=None))
            with closing(Journal(journal.path)) as again, closing(Reader(journal.path)) as reader:
                assert again.state == reader.state() == journal.state
                assert again.state.goals_done == count
