"""Draws graphs, timelines and keyed maps as inline SVG.

Each kind has a module that lays it out and a template that paints it. Nothing is painted in the page's background
color, so one drawing suits light, dark and paper.
"""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from rulewright.jinja import environment
from rulewright.pages.diagrams import graph, plan, timeline
from rulewright.pages.diagrams.lettering import WIDTH
from rulewright.source.library import Entry, Game

KINDS = ("graph", "timeline", "map")
PAPER_INK = "#1a1a1a"


def lay_out(entry: Entry, game: Game, *, players: bool = False) -> graph.Graph | timeline.Timeline | plan.Plan:
    """Where everything goes. Raises SourceError for data that cannot be drawn."""
    if entry.kind == "graph":
        return graph.lay_out(entry)
    if entry.kind == "timeline":
        return timeline.lay_out(entry, game)
    return plan.lay_out(entry, players=players)


def draw(entry: Entry, game: Game, *, players: bool = False, paper: bool = False) -> list[str]:
    """Pictures, each one line of SVG. Only a timeline that is too tall for a column of paper has more than one.

    `players` asks for the copy of a map that holds nothing secret.
    """
    template = _templates().get_template(f"{entry.kind}.svg")
    layout = lay_out(entry, game, players=players)
    parts = timeline.in_parts(layout) if paper and isinstance(layout, timeline.Timeline) else [layout]
    # WeasyPrint does not carry the page's colors or variables into an SVG.
    ink = PAPER_INK if paper else "currentColor"
    accent = game.look.color if paper else "var(--accent, currentColor)"
    pictures = (
        template.render(title=entry.name, layout=part, width=WIDTH, paper=paper, ink=ink, accent=accent)
        for part in parts
    )
    return [" ".join(svg.split()) for svg in pictures]


@cache
def _templates() -> Environment:
    templates = environment(FileSystemLoader(Path(__file__).parent / "templates"), trim=False)
    templates.finalize = _with_two_decimals
    return templates


def _with_two_decimals(value: object) -> object:
    return f"{round(value, 2):g}" if isinstance(value, float) else value
