"""What a template is drawn from. A test checks each template against these types."""

from dataclasses import dataclass
from typing import ClassVar

from typing_extensions import dataclass_transform

from ...table.model.frozen import frozen


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Context:
    """Each subclass names its template, and is a frozen dataclass whose fields are given by name."""

    template: ClassVar[str]
    macro: ClassVar[str]
    linked: ClassVar[bool]  # names in its texts lead to people's pages, as they do in every live region

    def __init_subclass__(cls, template: str = "", macro: str = "", linked: bool = False) -> None:
        cls.template, cls.macro, cls.linked = template, macro, linked
        dataclass(frozen=True, kw_only=True)(cls)


class Part(Context):
    """A live region's context. It names a macro too, which takes the region's `id` and these fields."""

    def __post_init__(self) -> None:
        # Regions are cached and shared between readers, so their lists and dicts must not change either.
        vars(self).update(frozen(vars(self)))
