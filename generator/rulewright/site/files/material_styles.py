"""Cuts Material's stylesheet down to what lays out the page and sets its text and code.

Its header, menus and search, which the theme replaces, and its blog, tabs and tags are most of it, and a phone would
wait for them before showing a word.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

import tinycss2
from tinycss2.ast import AtRule, FunctionBlock, IdentToken, Node, QualifiedRule, URLToken

KEPT_CLASSES = re.compile(
    r"md-(typeset|container|main|grid|content|skip|toggle)(__inner)?|highlight|footnote.*|\w{1,3}"
)
REPLACED_SELECTORS = re.compile(r"rtl|details|summary|table|kbd|:target")


def needed_part(stylesheet: str) -> str:
    return "".join(_kept_rules(tinycss2.parse_stylesheet(stylesheet, skip_comments=True, skip_whitespace=True)))


def _kept_rules(rules: Iterable[Node]) -> Iterator[str]:
    for rule in rules:
        if isinstance(rule, AtRule) and rule.at_keyword == "page":
            yield rule.serialize()
        elif isinstance(rule, AtRule) and rule.content is not None:
            inner = "".join(_kept_rules(tinycss2.parse_rule_list(rule.content, skip_whitespace=True)))
            if inner:
                yield f"@{rule.at_keyword}{tinycss2.serialize(rule.prelude)}{{{inner}}}"
        elif isinstance(rule, QualifiedRule) and not any(map(_is_address, _all_tokens(rule.content))):
            selectors = [tinycss2.serialize(tokens) for tokens in _split_at_commas(rule.prelude) if _is_needed(tokens)]
            if selectors:
                yield f"{','.join(selectors)}{{{tinycss2.serialize(rule.content)}}}"


def _split_at_commas(tokens: Iterable[Node]) -> list[list[Node]]:
    parts: list[list[Node]] = [[]]
    for token in tokens:
        if token == ",":
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


def _all_tokens(tokens: Iterable[Node]) -> Iterator[Node]:
    for token in tokens:
        yield token
        if isinstance(token, FunctionBlock):
            yield from _all_tokens(token.arguments)


def _is_address(token: Node) -> bool:
    return isinstance(token, URLToken) or (isinstance(token, FunctionBlock) and token.lower_name == "url")


def _is_needed(selector: list[Node]) -> bool:
    tokens = list(_all_tokens(selector))
    classes = [token.value for dot, token in pairwise(tokens) if dot == "." and isinstance(token, IdentToken)]
    return all(map(KEPT_CLASSES.fullmatch, classes)) and not REPLACED_SELECTORS.search(tinycss2.serialize(selector))
