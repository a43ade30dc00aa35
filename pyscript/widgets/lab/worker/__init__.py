"""The lab's calculations. These modules run on Pyodide, in a worker, and never on MicroPython."""
