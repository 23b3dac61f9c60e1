"""What the fold derives is only ever added to, so that any earlier state can be read back."""

from bisect import bisect_right
from dataclasses import dataclass, field
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(slots=True)
class Trail(Generic[T]):
    """Values with the step of the fold at which each came: a growing list, or one changing value."""

    steps: list[int] = field(default_factory=list)
    values: list[T] = field(default_factory=list)

    def add(self, step: int, value: T) -> None:
        self.steps.append(step)
        self.values.append(value)

    def add_new(self, step: int, value: T) -> None:
        if value not in self.values:
            self.add(step, value)

    def set(self, step: int, value: T) -> None:
        if not self.values or self.values[-1] != value:
            self.add(step, value)

    @property
    def now(self) -> T:
        return self.values[-1]

    def began_by(self, step: int) -> bool:
        return bool(self.steps) and self.steps[0] <= step

    def up_to(self, step: int) -> list[T]:
        return self.values[: bisect_right(self.steps, step)]

    def since(self, step: int) -> list[T]:
        """The values that came after a step."""
        return self.values[bisect_right(self.steps, step) :]

    def between(self, after: int, last: int) -> list[T]:
        return self.values[bisect_right(self.steps, after) : bisect_right(self.steps, last)]

    def at(self, step: int) -> T:
        """The value that held at a step. It holds from its own step until the next one's."""
        if not self.began_by(step):
            raise LookupError(f"nothing is known at step {step}")
        return self.values[bisect_right(self.steps, step) - 1]
