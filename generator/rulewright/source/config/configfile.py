"""Reads mkdocs.yml into one tree as MkDocs does, with its `INHERIT` and `!ENV`."""

import os
from pathlib import Path

from rulewright.problems import Place, Problem, SourceError
from rulewright.source.reading.files import SETTINGS_FILE, label
from rulewright.source.reading.yamlfile import Block, Items, Node, read_yaml


def read_config(root: Path, problems: list[Problem]) -> tuple[Block, list[Path]]:
    """The settings, and the files that they came from."""
    config = Block()
    paths = [root / SETTINGS_FILE]
    while True:
        file = read_yaml(paths[-1], label(paths[-1], root), problems, tagged=_tagged)
        if file is None:
            raise SourceError(problems)
        config = config.laid_over(file)
        if "INHERIT" not in file:
            return config, paths
        parent = Path(os.path.normpath(paths[-1].parent / str(file["INHERIT"])))
        if parent in paths or not os.path.isfile(parent):  # noqa: PTH113
            fault = "These files inherit from each other" if parent in paths else f'There is no "{file["INHERIT"]}"'
            raise SourceError([*problems, Problem(file.places["INHERIT"], f"INHERIT: {fault}.")])
        paths.append(parent)


def _tagged(tag: str, value: Node) -> Node:
    """`!ENV [A, B, default]` is the first of the variables that is set. Any other tag is MkDocs' business."""
    if tag != "!ENV":
        return value
    names = list(value) if isinstance(value, Items) else [value]
    default = names.pop() if len(names) > 1 else None
    return next((os.environ[str(name)] or None for name in names if str(name) in os.environ), default)


def plugins_in(config: Block) -> Block:
    """Each plugin's settings by its name. MkDocs takes a list or a mapping."""
    listed = config.get("plugins")
    plugins = listed.copy() if isinstance(listed, Block) else Block()
    if isinstance(listed, Items):
        for item, place in listed.placed():
            if isinstance(item, Block):
                for name, settings in item.items():
                    plugins.put(name, settings, item.places[name])
            else:
                plugins.put(str(item), None, place)
    return plugins


def plugin_block(config: Block) -> Block:
    return block_at(plugins_in(config), "rulewright")


def block_at(block: Block, key: str) -> Block:
    value = block.get(key)
    return value if isinstance(value, Block) else Block()


def paths_at(block: Block, key: str, root: Path) -> list[tuple[Path, Place]]:
    """The one path or the list of them under a key, and where each stands."""
    value = block.get(key)
    if not value:
        return []
    listed = value.placed() if isinstance(value, Items) else [(value, block.places[key])]
    return [(root / path, place) for path, place in listed if isinstance(path, str)]
