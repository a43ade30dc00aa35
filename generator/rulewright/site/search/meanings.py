"""Makes the files by which search compares meanings, so that the reader's browser needs no language model.

A file is a line of words, then a vector for each word, then one for each item. The language's common words have a
file to themselves. Vectors are cached, so the model is loaded only for text that it has not seen.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from rulewright.cache import Files, cached, cached_each, revision
from rulewright.problems import RulewrightError
from rulewright.site.outline import END_OF_LINE
from rulewright.site.search.items import Item, Items
from rulewright.source.config.settings import SEARCH_MODEL_FILES

if TYPE_CHECKING:
    from rulewright.site.search.model import Model

COMMON = "common--words"
# Reading further takes longer, and ranks no better.
LONGEST_PASSAGE = 450


class ModelUnavailableError(Exception):
    """The model could not be downloaded. The site is whole without it."""


def meanings_files(model: str | Path, files: Mapping[str, Items]) -> Files:
    """By the start of each file's name. `model` is a folder, or a name on the Hugging Face Hub."""
    vectors = _Vectors(model)
    common_words = vectors.common["words"].decode().split()
    made = {COMMON: _file(common_words, [vectors.common["vectors"]])}
    for stem, items in files.items():
        words = sorted(_words_in(items).difference(common_words))
        made[stem] = _file(words, vectors.of_words(words) + vectors.of_passages(list(map(_passage, items))))
    return made


def _file(words: Iterable[str], vectors: Iterable[bytes]) -> bytes:
    return " ".join(words).encode() + b"\n" + b"".join(vectors)


def _words_in(items: Items) -> set[str]:
    text = " ".join(f"{' '.join(item.names)} {item.answer} {item.text.words}" for item in items)
    return set(re.findall("[a-z]{2,}", text.lower()))


def _passage(item: Item) -> str:
    stats = item.answer if item.kind else ""
    passage = f"{item.page.title}: {item.text.above}: {', '.join(item.names)}. {stats} {item.text.words}"
    return passage.replace(END_OF_LINE, "")[:LONGEST_PASSAGE]


class _Vectors:
    def __init__(self, source: str | Path) -> None:
        self.source = source
        self.code = Path(__file__).with_name("model.py").read_bytes()
        identity = [source.encode()] if isinstance(source, str) else [path.read_bytes() for path in self._paths()]
        # Other changes to Rulewright leave the vectors as they are, and they are slow to make.
        self.common = cached("common-words", [self.code, *identity], self._make_common, kept=3, reads_code=False)
        self.average = self.common["average"]
        self.revision = revision(self.code + self.average)

    def of_words(self, words: list[str]) -> list[bytes]:
        return cached_each("words", self.revision, words, lambda new: self._model.of_words(new, self.average))

    def of_passages(self, texts: list[str]) -> list[bytes]:
        return cached_each("passages", self.revision, texts, lambda new: self._model.of_passages(new, self.average))

    def _make_common(self) -> Files:
        words, vectors, average = self._model.common_words()
        return {"words": " ".join(words).encode(), "vectors": vectors, "average": average}

    @cached_property
    def _model(self) -> "Model":
        from rulewright.site.search.model import Model

        paths = self._paths()
        try:
            return Model(*paths)
        except Exception as error:
            # Neither library has a class for its errors.
            raise RulewrightError(f"search_model: The model in {self.source} cannot be read: {error}") from error

    def _paths(self) -> list[Path]:
        if isinstance(self.source, Path):
            return [self.source / name for name in SEARCH_MODEL_FILES]
        from huggingface_hub import hf_hub_download

        try:
            return [Path(hf_hub_download(self.source, name)) for name in SEARCH_MODEL_FILES]
        except Exception as error:
            raise ModelUnavailableError(
                f"Search will match words but not meanings, because {self.source} could not be downloaded. "
                'Build again when you are online, or set "search_model" in mkdocs.yml to a folder or to none.'
            ) from error
