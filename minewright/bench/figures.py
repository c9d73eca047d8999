"""A figure over several episodes, with its 95% interval."""

from collections.abc import Callable, Sequence
from typing import Any, Self

import numpy
from pydantic import BaseModel
from scipy import stats


class Figure(BaseModel):
    measure: str
    is_share: bool
    value: float | None
    low: float | None
    high: float | None
    reached: int
    """How many episodes got there. A median is over these alone."""
    episodes: int

    @classmethod
    def share(cls, measure: str, outcomes: Sequence[bool]) -> Self:
        """With Wilson's interval, which holds up at none and at all."""
        reached, episodes = sum(outcomes), len(outcomes)
        low, high = stats.binomtest(reached, episodes).proportion_ci(method="wilson")
        value = reached / episodes
        return cls(
            measure=measure,
            is_share=True,
            value=value,
            low=low,
            high=high,
            reached=reached,
            episodes=episodes,
        )

    @classmethod
    def median(cls, measure: str, values: Sequence[float | None]) -> Self:
        """None stands for an episode that never got there."""
        return cls._bootstrapped(measure, values, numpy.median)

    @classmethod
    def mean(cls, measure: str, values: Sequence[float]) -> Self:
        return cls._bootstrapped(measure, values, numpy.mean)

    @classmethod
    def _bootstrapped(cls, measure: str, values: Sequence[float | None], middle: Callable[..., Any]) -> Self:
        known = [value for value in values if value is not None]
        low = high = None
        if known[1:]:
            resampled = stats.bootstrap((known,), middle, method="percentile", rng=0)
            low, high = resampled.confidence_interval
        value = float(middle(known)) if known else None
        return cls(
            measure=measure,
            is_share=False,
            value=value,
            low=low,
            high=high,
            reached=len(known),
            episodes=len(values),
        )

    def __str__(self) -> str:
        if self.is_share:
            return f"{self.reached} of {self.episodes} ({self.low:.0%} to {self.high:.0%})"
        if self.value is None:
            return f"in none of {self.episodes}"
        interval = "" if self.low == self.high else f" ({_short(self.low)} to {_short(self.high)})"
        among = "" if self.reached == self.episodes else f", in {self.reached} of {self.episodes}"
        return f"{_short(self.value)}{interval}{among}"


def _short(number: float | None) -> str:
    assert number is not None
    return f"{number:,.0f}" if number >= 100 else f"{round(number, 1):g}"
