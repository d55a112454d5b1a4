"""Finds the source files that a module of ours depends on, without running them."""

import ast
from functools import lru_cache
from pathlib import Path

from blackjack.site.files import Files
from blackjack.site.sources import read_source


def sources_behind(root: Path, *modules: str) -> Files:
    """Reads some modules and all that they import from under `root`, directly or not, by name."""
    sources: Files = {}
    waiting = list(modules)
    while waiting:
        name = waiting.pop()
        path = _source_file(root, name)
        if path and name not in sources:
            sources[name] = read_source(path)
            package, _, _ = name.rpartition(".")
            waiting += [package, *imported_names(sources[name])]
    return sources


@lru_cache(maxsize=512)  # A build looks for edits before and after each table that it solves.
def imported_names(source: bytes) -> tuple[str, ...]:
    """Lists every name that might be an imported module, also from imports inside functions."""
    try:
        tree = ast.parse(source)
    except SyntaxError:
        return ()  # Whatever runs or compiles it will say where the fault is.
    names = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            names += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
    return tuple(names)


def _source_file(root: Path, module: str) -> Path | None:
    # Where file names ignore case, the class `Hand` must not be taken for hand.py.
    if not module.islower():
        return None
    stem = module.replace(".", "/")
    paths = (root / f"{stem}.py", root / stem / "__init__.py")
    return next((path for path in paths if path.is_file()), None)
