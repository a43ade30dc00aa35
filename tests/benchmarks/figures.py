"""A measurement beside its peer or its limit."""

from dataclasses import dataclass


def _verdict(met):
    return "met" if met else "MISSED"


@dataclass(frozen=True)
class Ratio:
    """Our seconds and the peer's. `target` is how many times faster we mean to be: 0.8 allows 1.25 times as long."""

    what: str
    ours: float
    peer: str
    theirs: float
    target: float | None = None

    def __str__(self):
        ratio = self.theirs / self.ours
        line = f"{self.what}: {duration(self.ours)}, {self.peer} {duration(self.theirs)}: {ratio:.2f}x"
        return line if self.target is None else f"{line} (target {self.target:.2f}x, {_verdict(ratio >= self.target)})"


@dataclass(frozen=True)
class Limit:
    """A figure that should stay at or under a limit."""

    what: str
    value: float
    unit: str
    limit: float | None = None

    def __str__(self):
        line = f"{self.what}: {self.value:.4g} {self.unit}"
        return line if self.limit is None else f"{line} (limit {self.limit:g}, {_verdict(self.value <= self.limit)})"


def duration(seconds):
    scale, unit = (1, "s") if seconds >= 0.9995 else (1e3, "ms") if seconds >= 0.9995e-3 else (1e6, "µs")
    return f"{seconds * scale:.3g} {unit}"
