"""The one Markdown of chapters and entries: CommonMark, with the additions that are each a module here."""

from rulewright.pages.markdown.boxes import BOXES
from rulewright.pages.markdown.page import to_html

__all__ = ["BOXES", "to_html"]
