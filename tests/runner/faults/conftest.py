import os
import random

import pytest

from tests.runner.faults.harness import Trial, rounds


@pytest.fixture(params=rounds(3))
def dice(request):
    """Chance, the same in each run of a test unless FAULT_SEED changes."""
    return random.Random(f"{os.environ.get('FAULT_SEED', 0)} {request.node.name}")


@pytest.fixture
def trial(tmp_path):
    trial = Trial(tmp_path)
    yield trial
    trial.end()
