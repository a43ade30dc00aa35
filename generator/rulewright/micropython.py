"""Compiles Python for the phone."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import mpy_cross


class CompileError(Exception):
    """What mpy-cross printed."""


def compile_module(text: str, name: str, *, line_numbers: bool) -> bytes:
    """MicroPython's bytecode, whose tracebacks call the module `name`."""
    mpy_cross.fix_perms()
    # The compiler leaves out only what it can see will never run.
    text = text.replace("\nif TYPE_CHECKING:\n", "\nif False:\n")
    # On Windows, mpy-cross would write to a pipe in text mode, and corrupt the bytecode.
    with TemporaryDirectory() as folder:
        source = Path(folder, "module.py")
        bytecode = Path(folder, "module.mpy")
        source.write_bytes(text.encode())
        command = [mpy_cross.mpy_cross, "-O0" if line_numbers else "-O3", "-s", name, "-o", bytecode, source]
        done = subprocess.run(command, capture_output=True, check=False)
        if done.returncode:
            raise CompileError(done.stderr.decode(errors="replace").strip())
        return bytecode.read_bytes()
