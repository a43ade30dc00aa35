"""Lets a job start on the page where the one before it ends, if that page would otherwise be left much too empty."""

from dataclasses import dataclass, replace
from math import ceil

from rulewright.book.layout.model import Layout, LayoutJob, Typeset
from rulewright.book.layout.paper import POINTS_PER_MM, Paper

# In millimeters: the gap above a chapter's banner, and the least text that may stand under it.
GAP = 9
LEAST_TEXT = 42
# In millimeters: the gap between two parts of one chapter, and the least that the later part may put on the page.
PART_GAP = 4
LEAST_PART = 20
# The banner's height, as a share of its width.
BANNER = 0.16


@dataclass(frozen=True)
class JobGroup:
    """Jobs that are laid out in turn, since each may start where the last one ended. The first starts a page."""

    paper: Paper
    jobs: tuple[LayoutJob, ...]

    @property
    def letters(self) -> int:
        """The length of its HTML, as a measure of the work."""
        return sum(len(job.html) for job in self.jobs)

    def layouts(self, typeset: Typeset) -> list[Layout]:
        layouts = [typeset(self.jobs[0])]
        for job in self.jobs[1:]:
            layouts.append(following(layouts[-1], job, self.paper, typeset))
        return layouts


def following(before: Layout, job: LayoutJob, paper: Paper, typeset: Typeset) -> Layout:
    """The job laid out below the end of another, or else on a page of its own."""
    if job.continues:
        gap = PART_GAP
        least: float = LEAST_PART
    else:
        gap = GAP
        least = BANNER * paper.text_width + LEAST_TEXT
    top = ceil(before.ends[-1] / POINTS_PER_MM) + gap
    if top + least > paper.height - paper.bottom:
        return typeset(job)
    layout = typeset(replace(job, offset=top - paper.top))
    used = layout.ends[0] / POINTS_PER_MM - top
    # A first block that did not fit would leave the banner alone on its page.
    if job.continues or layout.pages == 1 or used >= least - LEAST_TEXT / 2:
        return layout
    return typeset(job)
