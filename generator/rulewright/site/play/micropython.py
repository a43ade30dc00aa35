"""MicroPython's script, as a site serves it."""

from rulewright.shipped import MICROPYTHON

# Chrome then compiles the script as it arrives, off the page's thread, and not piece by piece as it runs.
COMPILE_AHEAD = b"//# allFunctionsCalledOnLoad\n"
# A debugging check on a table that never changes. It runs at most Python calls, and slows every tap.
TABLE_CHECK = b'assert(wasmTable.get(funcPtr)==func,"JavaScript-side Wasm function table mirror is out of date!"),'
# Emscripten can be handed WebAssembly that is already being compiled, but MicroPython does not pass the option on.
OPTIONS = b"let Module={locateFile:"
MORE_OPTIONS = b"let Module={instantiateWasm:options?.instantiateWasm,locateFile:"


def script() -> bytes:
    original = (MICROPYTHON / "micropython.mjs").read_bytes()
    return COMPILE_AHEAD + original.replace(TABLE_CHECK, b"").replace(OPTIONS, MORE_OPTIONS)
