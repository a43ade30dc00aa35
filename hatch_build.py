"""Puts the two games, the browser runtimes and the fonts in the wheel, under rulewright/_bundle."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SHIPPED = (
    "mkdocs.yml",
    "data/**/*",
    "docs/**/*",
    "homebrew/**/*",
    "node_modules/@micropython/micropython-webassembly-pyscript/micropython.*",
    "node_modules/pyodide/pyodide.mjs",
    "node_modules/pyodide/pyodide.asm.*",
    "node_modules/pyodide/pyodide-lock.json",
    "node_modules/pyodide/python_stdlib.zip",
    "node_modules/source-sans/LICENSE.md",
    "node_modules/source-sans/TTF/*",
    "node_modules/source-sans/WOFF2/TTF/*",
    "node_modules/@fontsource/*/LICENSE",
    "node_modules/@fontsource/*/files/*-latin-*.woff*",
)


class BundleHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        root = Path(self.root)
        if not (root / "node_modules").is_dir():
            npm = shutil.which("npm")
            if npm is None:
                raise SystemExit("Building Rulewright from source needs npm, for the browser runtimes and the fonts.")
            subprocess.run([npm, "ci", "--omit=dev"], cwd=root, check=True)
        for pattern in SHIPPED:
            paths = list(filter(Path.is_file, root.glob(pattern)))
            if not paths:
                raise SystemExit(f'Nothing matches {pattern}, which the wheel needs. Run "npm ci".')
            for path in paths:
                build_data["force_include"][str(path)] = f"rulewright/_bundle/{path.relative_to(root).as_posix()}"
