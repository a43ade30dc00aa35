"""Makes a site work on a host that does not serve a folder's index.html by itself, such as itch.io."""

import re
from pathlib import Path

INDEX_FILE = "index.html"
SCRIPT = Path(__file__).parents[1] / "theme" / "templates" / "index-links.js"
# Text on a page has its "<" escaped, so only real links match.
FOLDER_LINK = re.compile(
    r"""(<a\s[^>]*?\bhref=["']?)((?!/|[A-Za-z][\w+.-]*:)(?:[^\s"'>#?]*/|\.\.?))(?=[#?"'\s>])""",
)


def name_index_files(site: Path) -> None:
    """Each link to a folder gets the file's name: here if it is in a page, and when followed if a script made it."""
    script = f"<script>{SCRIPT.read_text(encoding='utf-8')}</script>"
    for page in site.rglob("*.html"):
        text = page.read_text(encoding="utf-8", errors="surrogateescape")
        text = FOLDER_LINK.sub(lambda link: f"{link[1]}{link[2].removesuffix('/')}/{INDEX_FILE}", text)
        text = text.replace("</head>", f"{script}</head>", 1)
        page.write_text(text, encoding="utf-8", errors="surrogateescape", newline="\n")
