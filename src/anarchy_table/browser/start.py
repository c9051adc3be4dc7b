"""What the worker calls once Python is up."""

import gc
from pathlib import Path

from jinja2 import FileSystemBytecodeCache

from ..pages.rendering.templates import environment
from ..rules.errors import Problem
from ..text import LANGUAGES, tell
from .adapter import Adapter


def use_compiled_templates(folder: Path) -> None:
    """The build fills this folder. Compiling the GM's page in a browser would take seconds."""
    for lang in LANGUAGES:
        environment(lang, True).bytecode_cache = FileSystemBytecodeCache(str(folder))


def start(data: str, templates: str, base: str, lang: str, origin: str = "") -> Adapter | str:
    """The adapter, or else why the data cannot be opened."""
    use_compiled_templates(Path(templates))
    try:
        return Adapter(Path(data), base, origin)
    except Problem as problem:
        return tell(lang, problem.note)
    finally:
        # The worker turns collection off for the imports, which make no garbage.
        gc.freeze()
        gc.enable()
