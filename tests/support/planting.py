"""Builds the firmware with a fault in it, to see that a test would notice.

A fault is a function that runs on the box in place of one of the firmware's, and gets that as `original`. It
names its target as `Class.method` or `module.function`, wherever that lives. It may use numbers, strings and
tuples from its own module's top level, and `planted_notes`. All else it has to import itself.
"""

import ast
import inspect

from device.firmware.board import boards
from device.simulator.flash import Flash
from device.tools import bundle
from tests.support.boxes import FLASH_BYTES

planted_notes = {}  # on the box, one dictionary for all faults, which outlasts a crash
_NOTES = "__import__('sys').modules.setdefault('planted-notes', {})"


def in_place_of(target):
    def mark(fault):
        fault.target = target
        return fault

    return mark


def planted(*faults, board=boards.DEFAULT):
    files = bundle.files_from(sources_with(*faults)) | {"board": bundle.board_file(board)}
    return Flash(size=FLASH_BYTES).install(files)


def sources_with(*faults):
    sources = bundle.sources()
    for fault in faults:
        module, name = find(fault.target, sources)
        sources[module] += _wrapping(name, fault)
    return sources


def find(target, sources):
    """The one module that defines the target, and what the target is called there."""
    owner, function = target.split(".")
    found = []
    for module, source in sources.items():
        tree = ast.parse(source)
        if module.endswith(f".{owner}") and _defines(tree, function):
            found.append((module, function))
        for node in tree.body:
            if isinstance(node, ast.ClassDef) and node.name == owner and _defines(node, function):
                found.append((module, target))
    if len(found) != 1:
        raise LookupError(f"a fault needs one {target}, and the firmware has {len(found)}")
    return found[0]


def _defines(scope, function):
    return any(isinstance(node, ast.FunctionDef) and node.name == function for node in scope.body)


def _wrapping(name, fault):
    [function] = ast.parse(inspect.getsource(fault)).body
    function.decorator_list = []
    used = {node.id for node in ast.walk(function) if isinstance(node, ast.Name)}
    values = {each: fault.__globals__[each] for each in sorted(used & fault.__globals__.keys())}
    lines = [
        f"{each} = {_NOTES if value is planted_notes else repr(value)}" for each, value in values.items()
    ]
    call = f"{fault.__name__}(original, *arguments, **options)"
    lines += [
        ast.unparse(function),
        f"{name} = (lambda original: lambda *arguments, **options: {call})({name})",
    ]
    return "\n".join(lines) + "\n"
