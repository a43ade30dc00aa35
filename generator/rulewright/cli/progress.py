"""The progress bar of the commands that take long."""

from rich.console import Console
from rich.progress import Progress


def progress_bar() -> Progress:
    """It shows only on a terminal, and goes away when the work is done."""
    console = Console(stderr=True)
    return Progress(console=console, transient=True, disable=not console.is_terminal)
