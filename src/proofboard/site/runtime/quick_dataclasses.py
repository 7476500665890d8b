"""The browser's `dataclasses`: frozen classes with no base, which are all that the engine has.

The real module writes and compiles six methods for each class, which was a tenth of Python's work before
the first figure. This one compiles only `__init__`. Whatever else a class asks for fails as it is defined.
"""

from collections.abc import Callable
from operator import attrgetter
from typing import Any, Literal, NamedTuple, NoReturn

_REQUIRED: Any = object()


class Field(NamedTuple):
    name: str
    default: Any
    compare: bool


def field(*, default: Any = _REQUIRED, compare: bool = True) -> Any:
    return Field("", default, compare)


def fields(record: Any) -> tuple[Field, ...]:
    return tuple(record.__dataclass_fields__)


def replace(record: Any, **changes: Any) -> Any:
    return type(record)(**vars(record) | changes)


def dataclass(*, frozen: Literal[True], slots: bool, eq: bool = True) -> Callable[[Any], Any]:
    def complete(cls: Any) -> Any:
        if not frozen or cls.__bases__ != (object,) or hasattr(cls, "__post_init__"):
            raise TypeError(f"{cls.__name__} needs the real dataclasses, which the browser lacks.")
        cls.__dataclass_fields__ = declared = [_field(cls, name) for name in cls.__annotations__]
        cls.__match_args__ = tuple(each.name for each in declared)  # type: ignore[misc]
        cls.__init__ = _initializer(declared)
        cls.__setattr__ = cls.__delattr__ = _refuse_change
        if eq:
            key = attrgetter("__class__", *(each.name for each in declared if each.compare))
            cls.__eq__ = lambda self, other: key(self) == key(other) if type(other) is cls else NotImplemented
            cls.__hash__ = lambda self: hash(key(self))
        return cls

    return complete


def _field(cls: type, name: str) -> Field:
    given = getattr(cls, name, _REQUIRED)
    return given._replace(name=name) if isinstance(given, Field) else Field(name, given, compare=True)


def _initializer(declared: list[Field]) -> Callable[..., None]:
    names = [each.name for each in declared]
    passed = ", ".join(f"{name}={name}" for name in names)
    initialize: Callable[..., None] = eval(f"lambda self, {', '.join(names)}: vars(self).update({passed})")
    initialize.__defaults__ = tuple(each.default for each in declared if each.default is not _REQUIRED)
    return initialize


def _refuse_change(_record: object, name: str, *_value: object) -> NoReturn:
    raise AttributeError(f"cannot change the field {name!r}")
