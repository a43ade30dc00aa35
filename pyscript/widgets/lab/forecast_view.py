"""Draws a forecast, as the engine's `Forecast.plain()` gives it."""

from __future__ import annotations

from dicewright.combat.fight import DRAW, LOST, STALEMATE, WON
from dicewright.language import _
from widgets.core.dom import h
from widgets.lab.charts import bar, columns, width

TYPE_CHECKING = False
if TYPE_CHECKING:
    from widgets.core.dom import Child, Node
    from widgets.lab.answers import ForecastAnswer, Length, Sample, Side

MOST_LINES = 600


def headline(forecast: ForecastAnswer) -> Node:
    outcomes = forecast["outcomes"]
    shown = outcomes[_leading(forecast)]
    detail = _("{margin} after {fights} fights").format(
        margin=forecast["margin_text"], fights=f"{forecast['fights']:,}"
    )
    if shown["exact"]:
        detail = _("exact")
    return h("div.headline", h("strong", shown["text"]), " " + shown["label"], h("div.quiet.margin", detail))


def verdict(forecast: ForecastAnswer, tools: Child) -> Node:
    outcomes = forecast["outcomes"]
    leading = _leading(forecast)
    shown = [(name, outcomes[name]) for name in (WON, DRAW, STALEMATE, LOST) if outcomes[name]["chance"] or name == WON]
    split = [h("span." + name, style=width(each["chance"]), key=name) for name, each in shown if each["chance"]]
    legend = [h("li." + name, each["label"] + " ", h("strong", each["text"])) for name, each in shown]
    length = forecast["length"]
    figures = [(side["text"], _("{name} down").format(name=side["name"])) for side in forecast["sides"]]
    figures.append((length["text"], _length_label(length)))
    return h(
        "section.card.verdict-card",
        h("h2", h("strong.big", outcomes[leading]["text"]), " " + outcomes[leading]["label"]),
        h("p.quiet.basis", forecast["basis"]),
        h("div.split", split, aria_hidden=True),
        h("ul.legend", legend),
        h("h3.quiet", _("On average")),
        h("dl.figures", [h("div", h("dt", name), h("dd", text)) for text, name in figures]),
        tools,
        key="verdict",
    )


def charts(forecast: ForecastAnswer) -> Node:
    first, second = forecast["sides"]
    length = forecast["length"]
    losses = [(count, each["chance"]) for count, each in enumerate(first["losses"])]
    cards = [
        ("falls-0", _("Chance to fall: {name}").format(name=first["name"]), _falls(first)),
        (
            "losses",
            _("How many {name} fall").format(name=first["name"]),
            columns(losses, _("{name} down").format(name=first["name"])),
        ),
        ("falls-1.side-1", _("Chance to fall: {name}").format(name=second["name"]), _falls(second)),
        (
            "length",
            _("How long it lasts"),
            columns(length["chances"], _length_label(length), fold_tail=True),
        ),
    ]
    return h("div.grid", [h("section.card." + name, h("h2", title), chart) for name, title, chart in cards], key="grid")


def story(sample: Sample, unit: str, side: str) -> Child:
    rounds: list[Node] = []
    room = MOST_LINES
    for each in sample["rounds"]:
        if room > 0:
            lines = h("ul", [h("li", line) for line in each["lines"]])
            rounds.append(h("details", h("summary", f"{unit} {each['round']}"), lines, open=not rounds))
        room -= len(each["lines"])
    untold = len(sample["rounds"]) - len(rounds)
    fallen = sample["fallen"][0]
    ending = _("{side} down: {names}.").format(side=side, names=", ".join(fallen)) if fallen else ""
    return [
        h("div.story", rounds),
        h("p.quiet", _("The last {count} are not shown.").format(count=untold)) if untold else None,
        h("p.ending", h("strong", sample["label"] + "."), " ", ending),
    ]


def assumptions(forecast: ForecastAnswer, options_link: str) -> Node:
    lines = forecast["tactics"] + [line + "." for line in forecast["assumptions"]]
    length = forecast["length"]
    lines.append(
        _("A fight still open after {unit} {limit} is a stalemate.").format(
            limit=length["limit"], unit=length["unit"].lower()
        )
    )
    link = h("a", _("This table's options"), href=options_link)
    options = h("p.quiet", _("Clever play can change these odds."), " ", link)
    return h(
        "section.card",
        h("h2", _("What is assumed")),
        h("ul.tactics", [h("li", line) for line in lines]),
        options,
        key="why",
    )


def _length_label(length: Length) -> str:
    """A game names its round only in the singular."""
    return _("{unit} it ends in").format(unit=length["unit"])


def _leading(forecast: ForecastAnswer) -> str:
    return STALEMATE if forecast["outcomes"][STALEMATE]["chance"] == 1 else WON


def _falls(side: Side) -> Child:
    return [bar(each["name"], each["falls"]["chance"], each["falls"]["text"]) for each in side["members"]]
