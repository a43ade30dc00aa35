"""Loads WeasyPrint when a page first has to be laid out, and says what to install if it cannot be loaded."""

import gc
import io
import sys
from contextlib import redirect_stdout

from rulewright.book.layout.model import Layout, LayoutJob
from rulewright.problems import RulewrightError

INSTALL_PANGO = {
    # Only Homebrew's own Python looks for libraries in Homebrew's folder.
    "darwin": 'brew install weasyprint && export DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib"',
    "win32": "pacman -S mingw-w64-ucrt-x86_64-pango (in MSYS2)",
    "linux": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
}


class PangoMissing(RulewrightError):
    """WeasyPrint cannot lay out text on this machine."""


def lay_out(job: LayoutJob) -> Layout:
    try:
        # WeasyPrint prints a page of advice before it raises.
        with redirect_stdout(io.StringIO()):
            from rulewright.book.weasyprint.typesetting import typeset
    except OSError:
        command = INSTALL_PANGO.get(sys.platform, INSTALL_PANGO["linux"])
        raise PangoMissing(f"PDFs need Pango, which is not installed or cannot be found. Run: {command}") from None
    # Layout makes millions of objects, and collecting among them as it goes would take a quarter of its time.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        return typeset(job)
    finally:
        gc.collect(0)
        if was_collecting:
            gc.enable()
