"""Jinja as all of Rulewright's templates use it: strict, translated, and compiled only once."""

from collections.abc import Callable
from pathlib import Path

from jinja2 import BaseLoader, BytecodeCache, Environment, StrictUndefined
from jinja2.bccache import Bucket

from dicewright.language import _, ngettext
from rulewright import cache

KEPT_TEMPLATES = 400


class CompiledTemplates(BytecodeCache):
    """Jinja's own cache would not notice a change to the settings that a template was compiled with."""

    def load_bytecode(self, bucket: Bucket) -> None:
        if files := cache.read_files(_path_of(bucket)):
            bucket.bytecode_from_string(files["code"])

    def dump_bytecode(self, bucket: Bucket) -> None:
        cache.keep(_path_of(bucket), {"code": bucket.bytecode_to_string()}, KEPT_TEMPLATES)


def _path_of(bucket: Bucket) -> Path:
    inputs = (bucket.key, bucket.checksum, bucket.environment.sandboxed, list(bucket.environment.extensions))
    return cache.path_of("templates", [repr(inputs).encode()])


def environment(
    loader: BaseLoader,
    *,
    autoescape: bool | Callable[[str | None], bool] = True,
    trim: bool = True,
    kind: type[Environment] = Environment,
) -> Environment:
    """With `trim`, a line that holds only a tag leaves nothing."""
    made = kind(
        loader=loader,
        autoescape=autoescape,
        undefined=StrictUndefined,
        trim_blocks=trim,
        lstrip_blocks=trim,
        auto_reload=False,
        bytecode_cache=CompiledTemplates(),
    )
    made.globals |= {"_": _, "ngettext": ngettext}
    return made
