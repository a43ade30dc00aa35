"""Writes the service worker, which lists every file of the finished site with its revision."""

import re
from collections.abc import Collection
from pathlib import Path

from rulewright.cache import revision
from rulewright.site.play.rendering import render

# Hosts do not serve dot files, and treat _headers, _redirects and CNAME as their own settings.
LEFT_OUT = re.compile(
    r"^(pdf/|data/|schema/|sw\.js$|404\.html$|sitemap\.xml|_headers$|_redirects$|CNAME$)|(^|/)\.|\.(map|pdf)$",
)
# A build cannot be used without exactly these. Anything else, such as a picture, is stored as the host gives it.
CODE_AND_DATA = re.compile(r"(play|lab|search|assets)/.*\.(js|json|wasm|bin)")
TEXT_SUFFIXES = (".js", ".json")
ON_REQUEST = ("lab/",)
STAMP = re.compile(rb"(rulewright-revision-)\w+")


def describe(site_dir: Path, name: str) -> dict[str, str | bool]:
    """A file's line in the worker's list. A page gets its revision written into it."""
    path = site_dir / name
    content = path.read_bytes()
    line: dict[str, str | bool] = {}
    if name.endswith(".html") and STAMP.search(content):
        mark = revision(STAMP.sub(rb"\g<1>", content, count=1))
        path.write_bytes(STAMP.sub(rb"\g<1>" + mark.encode(), content, count=1))
        line["stamped"] = True
    else:
        # Git may change line ends on the way to the host, so neither side counts them.
        mark = revision(content.replace(b"\r", b"") if name.endswith(TEXT_SUFFIXES) else content)
    if CODE_AND_DATA.fullmatch(name):
        line["exact"] = True
    for folder in ON_REQUEST:
        if name.startswith(folder) and name != f"{folder}index.html":
            line["folder"] = folder
    return {"revision": mark} | line


def finish(site_dir: Path, *, live: bool = False, index_file: str = "", online_only: Collection[str] = ()) -> None:
    """Call this last. With `live`, the worker keeps nothing, so that every reload shows the latest edit."""
    names = [] if live else sorted(path.relative_to(site_dir).as_posix() for path in site_dir.rglob("*"))
    kept = [name for name in names if not LEFT_OUT.search(name) and (site_dir / name).is_file()]
    files = {name: describe(site_dir, name) for name in kept if name not in online_only}
    worker = render("sw.js.jinja", files=files, on_request=ON_REQUEST, index_file=index_file)
    (site_dir / "sw.js").write_bytes(worker.encode())
