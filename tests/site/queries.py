"""Scores a search on what players type."""

import yaml

from tests.support import ROOT

SETS = yaml.safe_load((ROOT / "tests/cases/player-queries.yaml").read_text(encoding="utf-8"))

FIND = """async (queries) => {
  const { loadAll, search } = await import(document.querySelector("script[src$='search/bundle.js']").src);
  await loadAll();
  return queries.map((query) => search(query).map((hit) => hit.item.url));
}"""


def address(game, place):
    """`combat#rule-grab` is at `force9/combat/#rule-grab`, and `/lab/` at `lab/`."""
    if place.startswith("/"):
        return place[1:]
    chapter, mark, anchor = place.partition("#")
    return f"{game}/{chapter}/{mark}{anchor}" if chapter else f"{game}/{place}"


def found(page, site_url, where, queries):
    """For each query typed on the page at `where`, the addresses of its results."""
    page.goto(site_url + where)
    results = page.evaluate(FIND, list(queries))
    return {query: [url.removeprefix(site_url) for url in urls] for query, urls in zip(queries, results, strict=True)}


def misses(page, site_url, name):
    """The queries of a set that have no right section among their first three results, with what they have instead."""
    missed = {}
    for game, queries in SETS[name].items():
        for query, results in found(page, site_url, f"{game}/", queries).items():
            if not {address(game, place) for place in queries[query]} & set(results[:3]):
                missed[game, query] = results[:3]
    return missed


def size(name):
    return sum(map(len, SETS[name].values()))
