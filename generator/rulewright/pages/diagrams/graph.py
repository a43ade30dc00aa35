"""Lays out a graph: nodes in rows and columns, joined by edges."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from dicewright.language import _
from rulewright.pages.diagrams.edges import Edge, Frame, join
from rulewright.pages.diagrams.lettering import WIDTH, Caption, Line, caption
from rulewright.pages.diagrams.refusal import refusal
from rulewright.problems import suggestion
from rulewright.source.library import Entry

MARGIN = 3
LANE = 30
GUTTER = 30
PADDING = 7
ICON = 48
ROW_GAP = 20
LABELED_ROW_GAP = 32
PATH_DATA = re.compile(r"[Mm][MmLlHhVvCcSsQqTtAaZz\d\s,.-]+")

Record = Mapping[str, Any]


@dataclass(frozen=True)
class Node:
    frame: Frame
    shape: str
    lines: list[Line]
    icon: str | None
    strong: bool
    dashed: bool


@dataclass(frozen=True)
class Graph:
    nodes: list[Node]
    edges: list[Edge]
    height: float
    description: str


@dataclass(frozen=True)
class NodeSpace:
    """The part of a row that a node has to itself, and its caption set to fit."""

    x: float
    width: float
    height: float
    caption: Caption


def lay_out(entry: Entry) -> Graph:
    nodes = entry.fields["nodes"]
    edges = entry.fields.get("edges") or []
    _check_nodes(entry, nodes)
    _check_edges(entry, nodes, edges)
    routes = {edge["route"] for edge in edges}
    left = MARGIN + LANE * ("left" in routes)
    right = WIDTH - MARGIN - LANE * ("right" in routes)
    pitch = (right - left + GUTTER) / max(node["column"] + node["span"] - 1 for node in nodes)
    spaces = {node["key"]: _space_for(node, left, pitch) for node in nodes}

    placed: dict[str, Node] = {}
    top = bottom = float(MARGIN)
    for number in range(1, max(node["row"] for node in nodes) + 1):
        row = [node for node in nodes if node["row"] == number]
        height = max((spaces[node["key"]].height for node in row), default=0)
        radius = max((node["radius"] for node in row if node["shape"] == "circle"), default=0)
        placed |= {node["key"]: _place(node, spaces[node["key"]], top, height, radius) for node in row}
        bottom = max((node.frame.bottom for node in placed.values()), default=top)
        top = max(top, bottom) + _gap_below(number, nodes, edges)

    lanes = {"left": left - LANE / 2, "right": right + LANE / 2}
    joined = [join(edge, placed[edge["from"]].frame, placed[edge["to"]].frame, lanes) for edge in edges]
    return Graph(list(placed.values()), joined, bottom + MARGIN, _describe(nodes, edges))


def _space_for(node: Record, left: float, pitch: float) -> NodeSpace:
    width = node["span"] * pitch - GUTTER
    x = left + (node["column"] - 1) * pitch + width / 2
    if node["shape"] == "circle":
        text = caption(node["label"], node.get("note"), width + 2 * MARGIN)
        return NodeSpace(x, width, 2 * node["radius"] + text.height, text)
    inset = PADDING if node["shape"] == "box" else 2 * PADDING
    icon = ICON if node.get("icon") else 0
    text = caption(node["label"], node.get("note"), width - 2 * inset - icon - PADDING * bool(icon))
    return NodeSpace(x, width, max(text.height, icon) + 2 * PADDING, text)


def _place(node: Record, space: NodeSpace, top: float, height: float, row_radius: float) -> Node:
    text = space.caption
    if node["shape"] == "circle":
        radius = node["radius"]
        y = top + row_radius
        frame = Frame(space.x, y, 2 * radius, 2 * radius, disc=True, below=(text.width, text.height + 2))
        lines = text.at(space.x, y + radius + 2)
    else:
        frame = Frame(space.x, top + height / 2, space.width, space.height)
        text_top = frame.y - text.height / 2
        beside_icon = frame.left + ICON + 2 * PADDING
        lines = text.at(beside_icon, text_top, "start") if node.get("icon") else text.at(space.x, text_top)
    return Node(frame, node["shape"], lines, node.get("icon"), node["strong"], node["dashed"])


def _gap_below(row: int, nodes: list[Record], edges: list[Record]) -> int:
    rows = {node["key"]: node["row"] for node in nodes}
    labeled = [edge for edge in edges if edge.get("label") and edge["route"] == "straight"]
    spans = [sorted((rows[edge["from"]], rows[edge["to"]])) for edge in labeled]
    discs = any(node["shape"] == "circle" and node["row"] == row for node in nodes)
    return LABELED_ROW_GAP if discs or any(upper <= row < lower for upper, lower in spans) else ROW_GAP


def _check_nodes(entry: Entry, nodes: list[Record]) -> None:
    if not nodes:
        raise refusal(entry, "a graph needs at least one node.", "nodes")
    for index, node in enumerate(nodes):
        if node.get("icon") and not PATH_DATA.fullmatch(node["icon"]):
            raise refusal(entry, 'an icon is SVG path data, such as "M4 4L44 44".', "nodes", index, "icon")
        if node.get("icon") and node["shape"] != "box":
            raise refusal(entry, "only a box can hold an icon.", "nodes", index, "icon")
    for (_first_index, first), (index, second) in combinations(enumerate(nodes), 2):
        if first["key"] == second["key"]:
            raise refusal(entry, f'two nodes have the key "{first["key"]}".', "nodes", index, "key")
        start = max(node["column"] for node in (first, second))
        end = min(node["column"] + node["span"] for node in (first, second))
        if first["row"] == second["row"] and end - start > 0.01:
            message = f'"{second["key"]}" overlaps "{first["key"]}" in row {first["row"]}.'
            raise refusal(entry, message, "nodes", index)


def _check_edges(entry: Entry, nodes: list[Record], edges: list[Record]) -> None:
    keys = [node["key"] for node in nodes]
    for index, edge in enumerate(edges):
        for end in ("from", "to"):
            if edge[end] not in keys:
                message = f'no node has the key "{edge[end]}".{suggestion(edge[end], keys)}'
                raise refusal(entry, message, "edges", index, end)
        if edge["from"] == edge["to"]:
            raise refusal(entry, f'an edge cannot join "{edge["to"]}" to itself.', "edges", index)


def _describe(nodes: list[Record], edges: list[Record]) -> str:
    labels = {node["key"]: node["label"] for node in nodes}
    sentences = [f"{node['label']}: {node['note']}" if node.get("note") else node["label"] for node in nodes]
    for edge in edges:
        words = _("{start} leads to {end}") if edge["arrow"] == "forward" else _("{start} is joined to {end}")
        label = f" ({edge['label']})" if edge.get("label") else ""
        sentences.append(words.format(start=labels[edge["from"]], end=labels[edge["to"]]) + label)
    return " ".join(f"{sentence.rstrip('.')}." for sentence in sentences)
