"""A PDF whose pages are only put one after another, such as a table aid or a cover."""

from collections.abc import Sequence
from dataclasses import dataclass

from rulewright.book.content.design import Design
from rulewright.book.layout.groups import JobGroup
from rulewright.book.layout.model import Layout, Metadata, Typeset
from rulewright.book.layout.pagination import Pagination
from rulewright.book.pdf.binding import Binder


@dataclass(frozen=True)
class LoosePages:
    design: Design
    metadata: Metadata
    groups: tuple[JobGroup, ...]

    def bind(self, layouts: Sequence[Layout], _: Typeset) -> bytes:
        return Binder(Pagination((), layouts), self.metadata).finish()
