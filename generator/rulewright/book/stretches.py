"""Lets a chapter start on the page where the one before it ends, if that would otherwise be left much too empty."""

from dataclasses import dataclass, replace
from math import ceil

from rulewright.book.paper import POINTS_PER_MM, Paper
from rulewright.book.runs import Proof, Run, Typeset

# In millimeters: the gap above a chapter's banner, and the least text that may stand under it.
GAP = 9
LEAST_TEXT = 42
# The banner's height, as a share of its width.
BANNER = 0.16


@dataclass(frozen=True)
class Stretch:
    """Runs that are laid out in turn, since each may start where the last one ended. The first starts a page."""

    paper: Paper
    runs: tuple[Run, ...]

    @property
    def letters(self) -> int:
        return sum(len(run.html) for run in self.runs)

    def proofs(self, typeset: Typeset) -> list[Proof]:
        proofs = [typeset(self.runs[0])]
        for run in self.runs[1:]:
            proofs.append(following(proofs[-1], run, self.paper, typeset))
        return proofs


def following(before: Proof, run: Run, paper: Paper, typeset: Typeset) -> Proof:
    """The run below the end of another, or else on a page of its own."""
    top = ceil(before.ends[-1] / POINTS_PER_MM) + GAP
    least = BANNER * paper.text_width + LEAST_TEXT
    if top + least <= paper.height - paper.bottom:
        proof = typeset(replace(run, sink=top - paper.top))
        # A first block that did not fit would leave the banner stranded.
        if proof.pages == 1 or proof.ends[0] / POINTS_PER_MM - top >= least - LEAST_TEXT / 2:
            return proof
    return typeset(run)
