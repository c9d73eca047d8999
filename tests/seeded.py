"""The same examples on every run. MINEWRIGHT_EXAMPLES=20 tries twenty times as many."""

import os

from hypothesis import HealthCheck, settings


def seeded(examples):
    return settings(
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow],
        max_examples=examples * int(os.environ.get("MINEWRIGHT_EXAMPLES", 1)),
    )
