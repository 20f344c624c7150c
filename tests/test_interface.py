"""Programs written against a release keep working: the interface is held to `interface.txt`, a line a promise."""

import inspect
from enum import Enum
from importlib import import_module
from pathlib import Path

import pytest

import tenbou

PACKAGES = ("tenbou", "tenbou.arrays", "tenbou.game", "tenbou.learn", "tenbou.records", "tenbou.sheets")
LINES = Path(__file__).with_name("interface.txt").read_text(encoding="utf-8").splitlines()
PROMISES = [line for line in LINES if line and not line.startswith("#")]


def parameters(function):
    """Names, kinds and defaults. Annotations may be reworded."""
    signature = inspect.signature(function)
    bare = [each.replace(annotation=each.empty) for each in signature.parameters.values()]
    return str(inspect.Signature(bare))


def path_of(promise):
    return promise.partition("(")[0].partition(" = ")[0]


def package_and_names(path):
    package = max((name for name in PACKAGES if path.startswith(f"{name}.")), key=len)
    return package, path.removeprefix(f"{package}.").split(".")


def look_up(path):
    package, names = package_and_names(path)
    found = import_module(package)
    for name in names:
        if isinstance(found, dict):
            found = found[name]
        elif hasattr(found, name):
            found = getattr(found, name)
        else:  # a field that only instances have
            found = next(fields[name] for fields in map(inspect.get_annotations, found.__mro__) if name in fields)
    return found


def as_it_stands(promise):
    """The line as today's code would have it. A bare name promises only to be there."""
    path = path_of(promise)
    found = look_up(path)
    if " = " in promise:
        return f"{path} = {(found.value if isinstance(found, Enum) else found)!r}"
    return path + parameters(found) if "(" in promise else path


@pytest.mark.parametrize("package", PACKAGES)
def test_nothing_is_exported_without_a_promise(package):
    places = (package_and_names(path_of(promise)) for promise in PROMISES)
    assert set(import_module(package).__all__) == {names[0] for where, names in places if where == package}


def test_every_promise_is_kept():
    assert [as_it_stands(promise) for promise in PROMISES] == PROMISES


def test_every_exported_function_has_its_parameters_promised():
    paths = {f"{package}.{name}" for package in PACKAGES for name in import_module(package).__all__}
    functions = {path for path in paths if inspect.isfunction(look_up(path))}
    assert functions - {path_of(promise) for promise in PROMISES if "(" in promise} == set()


def test_every_option_yaku_bit_and_status_is_promised():
    paths = {
        *(f"tenbou.Rules.{name}" for name in tenbou.Rules().options()),
        *(f"tenbou.arrays.YAKU_BITS.{name}" for name in tenbou.arrays.YAKU_BITS),
        *(f"tenbou.arrays.MORE_YAKU_BITS.{name}" for name in tenbou.arrays.MORE_YAKU_BITS),
        *(f"tenbou.arrays.Status.{status.name}" for status in tenbou.arrays.Status),
    }
    assert paths - set(map(path_of, PROMISES)) == set()
