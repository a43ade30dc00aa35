"""Page sizes and margins, in millimeters."""

from dataclasses import dataclass

POINTS_PER_MM = 72 / 25.4
POINTS_PER_PIXEL = 0.75


@dataclass(frozen=True)
class Paper:
    """Pages are laid out with equal `side` margins. Binding then moves each one `shift` away from the spine."""

    name: str
    width: float
    height: float
    side: float
    top: float
    bottom: float
    shift: float
    columns: int
    gap: float = 7

    @property
    def text_width(self) -> float:
        return self.width - 2 * self.side

    @property
    def text_height(self) -> float:
        return self.height - self.top - self.bottom

    @property
    def column_width(self) -> float:
        return (self.text_width - (self.columns - 1) * self.gap) / self.columns

    @property
    def sideways(self) -> "Paper":
        """The same sheet as a panel of a GM screen."""
        return Paper(self.name, self.height, self.width, 10, 10, 10, 0, self.columns + 1, gap=6)

    @property
    def loose(self) -> "Paper":
        """The same sheet as a handout, which has no spine and no running heads."""
        return Paper(self.name, self.width, self.height, 12, 12, 12, 0, self.columns, gap=6)


PAPERS = {
    "a4": Paper("A4", 210, 297, 17, 20, 19, 2, 2),
    "letter": Paper("Letter", 215.9, 279.4, 18, 19, 18, 2, 2),
    "a5": Paper("A5", 148.5, 210, 15, 15, 13.5, 2, 1),
}
HALVES = {
    "a4": PAPERS["a5"],
    "letter": Paper("Half Letter", 139.7, 215.9, 12.5, 15, 13.5, 2, 1),
    "a5": Paper("A6", 105, 148.5, 10, 15, 14, 1, 1),
}
CARD = Paper("Card", 63, 88, 3.5, 3.5, 6, 0, 1)
