"""The lab. Its page runs on MicroPython like the other widgets, and asks `worker`, on Pyodide, for the calculations."""


def main() -> None:
    # Pyodide imports this package too, and has no page to draw on.
    from widgets.lab.page import open_page

    open_page()
