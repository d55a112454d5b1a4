"""What the snapshot holds: every module, ready to run. It is made in a worker, without a game."""

import gc
import random
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType
from zipfile import ZipFile
from zipimport import zipimporter

from blackjack.ui.table.placard import prepare_placards

_ARCHIVE = "/app.zip"
_STDLIB = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"
# These hold objects of the page, which a snapshot cannot. They are unpacked, but not run.
_NEED_THE_PAGE = ("blackjack.web.", "pyscript")
_THEIR_BUILT_IN_IMPORTS = ("array",)


class _Unpacked:
    """An import hook for modules whose code is already in memory."""

    def __init__(self) -> None:
        self._modules: dict[str, tuple[ModuleSpec, CodeType]] = {}

    def add(self, name: str) -> None:
        importer = zipimporter("/".join([_ARCHIVE, *name.split(".")[:-1]]))
        if spec := importer.find_spec(name):
            spec.loader = self  # type: ignore[assignment]  # importlib.abc would cost a download.
            self._modules[name] = spec, importer.get_code(name)

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        return self._modules[name][0] if name in self._modules else None

    def create_module(self, _: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        exec(self._modules[module.__name__][1], vars(module))


def preload() -> None:
    """Imports every module that can run without the page, and unpacks the others."""
    unpacked = _Unpacked()
    # Every standard module must be here, since a start from the snapshot cannot read their zip.
    for name in (*_modules_in(_STDLIB), *_THEIR_BUILT_IN_IMPORTS, *_modules_in(_ARCHIVE)):
        (unpacked.add if name.startswith(_NEED_THE_PAGE) else import_module)(name)
    prepare_placards()
    sys.meta_path.insert(0, unpacked)
    random.seed(0)  # Each start seeds it afresh.
    gc.collect()
    gc.freeze()


def _modules_in(path: str) -> list[str]:
    with ZipFile(path) as archive:
        files = [name for name in archive.namelist() if name.endswith(".pyc")]
    return [name.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".") for name in files]
