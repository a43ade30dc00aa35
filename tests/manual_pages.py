"""The files that a page of the manual has its reader write."""

import re

from tests.support import ROOT

BLOCK = re.compile(r'^```(\w+)(?: title="([^"]+)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)


def files_on(page):
    blocks = BLOCK.findall((ROOT / "docs/manual" / page).read_text())
    return {title: text for _, title, text in blocks if title}
