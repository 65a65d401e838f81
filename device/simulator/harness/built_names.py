"""The build renames nearly everything in the firmware, and leaves a list of its names on the flash."""

import ast
import json

from device.simulator.flash import Flash

_LIST = "assets/names"
_BY_STRING = ("getattr", "hasattr", "setattr", "delattr")


class BuiltNames:
    def __init__(self, flash: Flash) -> None:
        listed = json.loads(flash.read(_LIST))
        self._new: dict[str, str] = listed["names"]
        self._classes = {self._new.get(name, name): name for name in listed["classes"]}
        self._translated: dict[str, str] = {}

    def class_called(self, built: str) -> str:
        """Its name in the source."""
        return self._classes[built]

    def translate(self, expression: str) -> str:
        """From the source's attributes to the build's."""
        if expression not in self._translated:
            tree = ast.parse(expression, mode="eval")
            for node in ast.walk(tree):
                if isinstance(node, ast.Attribute):
                    node.attr = self._new.get(node.attr, node.attr)
                elif isinstance(node, ast.Call) and ast.unparse(node.func) in _BY_STRING:
                    name = node.args[1]
                    if isinstance(name, ast.Constant) and isinstance(name.value, str):
                        name.value = self._new.get(name.value, name.value)
            self._translated[expression] = ast.unparse(tree)
        return self._translated[expression]
