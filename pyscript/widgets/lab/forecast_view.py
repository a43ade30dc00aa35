"""Draws a forecast, as the engine's `Forecast.plain()` gives it."""

from __future__ import annotations

from dicewright.combat.fight import DRAW, LOST, STALEMATE, WON
from widgets.core.dom import h
from widgets.lab.charts import bar, columns, width

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from widgets.core.dom import Child, Node

    Plain = dict[str, Any]

MOST_LINES = 600


def headline(forecast: Plain) -> Node:
    outcomes = forecast["outcomes"]
    shown = outcomes[_leading(forecast)]
    detail = "exact" if shown["exact"] else f"{forecast['margin_text']} after {forecast['fights']:,} fights"
    return h("div.headline", h("strong", shown["text"]), " " + shown["label"], h("div.quiet.margin", detail))


def verdict(forecast: Plain, tools: Child) -> Node:
    outcomes, leading = forecast["outcomes"], _leading(forecast)
    shown = [(name, outcomes[name]) for name in (WON, DRAW, STALEMATE, LOST) if outcomes[name]["chance"] or name == WON]
    split = [h("span." + name, style=width(each["chance"]), key=name) for name, each in shown if each["chance"]]
    legend = [h("li." + name, each["label"] + " ", h("strong", each["text"])) for name, each in shown]
    length = forecast["length"]
    figures = [(side["text"], side["name"] + " down") for side in forecast["sides"]]
    figures.append((length["text"], length["unit"] + "s"))
    return h(
        "section.card.verdict-card",
        h("h2", h("strong.big", outcomes[leading]["text"]), " " + outcomes[leading]["label"]),
        h("p.quiet.basis", forecast["basis"]),
        h("div.split", split, aria_hidden=True),
        h("ul.legend", legend),
        h("h3.quiet", "On average"),
        h("dl.figures", [h("div", h("dt", name), h("dd", text)) for text, name in figures]),
        tools,
        key="verdict",
    )


def charts(forecast: Plain) -> Node:
    (first, second), length = forecast["sides"], forecast["length"]
    losses = [(count, each["chance"]) for count, each in enumerate(first["losses"])]
    cards = [
        ("falls-0", f"Chance to fall: {first['name']}", _falls(first)),
        ("losses", f"How many {first['name']} fall", columns(losses, first["name"] + " down")),
        ("falls-1.side-1", f"Chance to fall: {second['name']}", _falls(second)),
        ("length", "How long it lasts", columns(length["chances"], length["unit"] + "s", fold_tail=True)),
    ]
    return h("div.grid", [h("section.card." + name, h("h2", title), chart) for name, title, chart in cards], key="grid")


def story(sample: Plain, unit: str, side: str) -> Child:
    rounds: list[Node] = []
    room = MOST_LINES
    for each in sample["rounds"]:
        if room > 0:
            lines = h("ul", [h("li", line) for line in each["lines"]])
            rounds.append(h("details", h("summary", f"{unit} {each['round']}"), lines, open=not rounds))
        room -= len(each["lines"])
    untold = len(sample["rounds"]) - len(rounds)
    fallen = sample["fallen"][0]
    ending = f" {side} down: {', '.join(fallen)}." if fallen else ""
    return [
        h("div.story", rounds),
        h("p.quiet", f"The last {untold} are not shown.") if untold else None,
        h("p.ending", h("strong", sample["label"] + "."), ending),
    ]


def assumptions(forecast: Plain, options_link: str) -> Node:
    lines = forecast["tactics"] + [line + "." for line in forecast["assumptions"]]
    length = forecast["length"]
    lines.append(f"A fight still open after {length['limit']} {length['unit'].lower()}s is a stalemate.")
    options = h(
        "p.quiet",
        "It follows ",
        h("a", "this table's options", href=options_link),
        ". Clever play can change these odds.",
    )
    return h(
        "section.card", h("h2", "What is assumed"), h("ul.tactics", [h("li", x) for x in lines]), options, key="why"
    )


def _leading(forecast: Plain) -> str:
    return STALEMATE if forecast["outcomes"][STALEMATE]["chance"] == 1 else WON


def _falls(side: Plain) -> Child:
    return [bar(each["name"], each["falls"]["chance"], each["falls"]["text"]) for each in side["members"]]
