"""Finds things that are defined through each other, such as tables or formulas."""

from collections.abc import Iterable, Mapping


def find_loop(links: Mapping[str, Iterable[str]]) -> list[str] | None:
    """A path by which a name leads back to itself, given the names that each one leads to."""
    finished: set[str] = set()
    for start in sorted(links):
        path = [start]
        ahead = [iter(links[start])]
        while path:
            for name in ahead[-1]:
                if name in path:
                    return [*path[path.index(name) :], name]
                if name not in finished:
                    path.append(name)
                    ahead.append(iter(links.get(name, ())))
                    break
            else:
                finished.add(path.pop())
                ahead.pop()
    return None
