"""What the fold derives is only ever added to, so that any earlier state can be read back."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(slots=True)
class Trail(Generic[T]):
    """Values with the step of the fold at which each came: a growing list, or one changing value."""

    steps: list[int] = field(default_factory=list)
    values: list[T] = field(default_factory=list)
    earlier: tuple[tuple[int, list[int], list[T]], ...] = ()
    """What it held before each revision: the step of that revision, then the steps and the values."""

    @staticmethod
    def of(entries: Iterable[tuple[int, T]]) -> "Trail[T]":
        ordered = sorted(entries, key=itemgetter(0))
        return Trail([at for at, _ in ordered], [value for _, value in ordered])

    def add(self, step: int, value: T) -> None:
        self.steps.append(step)
        self.values.append(value)

    def add_new(self, step: int, value: T) -> None:
        if value not in self.values:
            self.add(step, value)

    def set(self, step: int, value: T) -> None:
        if not self.values or self.values[-1] != value:
            self.add(step, value)

    def revise(self, step: int, entries: Iterable[tuple[int, T]]) -> None:
        """From this step on it holds these, each with its own step. Earlier steps read as they did."""
        ordered = sorted(entries, key=itemgetter(0))
        if ordered != self.entries:
            if not self.earlier or self.earlier[-1][0] < step:
                self.earlier += ((step, self.steps, self.values),)
            self.steps, self.values = [at for at, _ in ordered], [value for _, value in ordered]

    def rewrite(self, step: int, change: Callable[[list[tuple[int, T]]], Iterable[tuple[int, T]]]) -> None:
        """As `revise`, at a step that may be long past: `change` is made to each revision since, too."""
        past = [each for each in self.earlier if each[0] <= step]
        since = [*(Trail(steps, values) for at, steps, values in self.earlier if at > step), self]
        changed = [Trail.of(change(each.entries)) for each in since]
        if any(was.entries != now.entries for was, now in zip(since, changed, strict=True)):
            later = zip(self.earlier[len(past) :], changed, strict=False)
            if not past or past[-1][0] < step:
                past.append((step, since[0].steps, since[0].values))
            self.earlier = (*past, *((at, now.steps, now.values) for (at, _, _), now in later))
            self.steps, self.values = changed[-1].steps, changed[-1].values

    @property
    def entries(self) -> list[tuple[int, T]]:
        return list(zip(self.steps, self.values, strict=True))

    @property
    def moved_at(self) -> list[int]:
        """Every step at which it grew or was revised."""
        return [*self.steps, *(at for step, steps, _ in self.earlier for at in (step, *steps))]

    @property
    def ever(self) -> list[T]:
        """Every value that it has had, before any revision too."""
        return [*self.values, *(each for _, _, values in self.earlier for each in values)]

    @property
    def now(self) -> T:
        return self.values[-1]

    def began_by(self, step: int) -> bool:
        steps = self._as_at(step)[0]
        return bool(steps) and steps[0] <= step

    def up_to(self, step: int) -> list[T]:
        steps, values = self._as_at(step)
        return values[: bisect_right(steps, step)]

    def since(self, step: int) -> list[T]:
        """The values that came after a step."""
        return self.values[bisect_right(self.steps, step) :]

    def between(self, after: int, last: int) -> list[T]:
        steps, values = self._as_at(last)
        return values[bisect_right(steps, after) : bisect_right(steps, last)]

    def at(self, step: int) -> T:
        """The value that held at a step. It holds from its own step until the next one's."""
        steps, values = self._as_at(step)
        if not (place := bisect_right(steps, step)):
            raise LookupError(f"nothing is known at step {step}")
        return values[place - 1]

    def step_of(self, step: int) -> int:
        """The step at which the value that held at a step came."""
        steps = self._as_at(step)[0]
        return steps[bisect_right(steps, step) - 1]

    def _as_at(self, step: int) -> tuple[list[int], list[T]]:
        for revised, steps, values in self.earlier:
            if step < revised:
                return steps, values
        return self.steps, self.values
