"""The Java fakes against Android's published API, so that pyjnius has the same choices as on a phone."""

import ast
import re
from collections import defaultdict
from functools import cache
from importlib.metadata import distribution

STUBS = distribution("chaquopy-stubs-android").locate_file("android-stubs")
SAME_AS = {"typing.Type": "Class", "None": "void", "bool": "boolean", "str": "String"}
# The stubs write a boxed number as they do a plain one.
UNBOXED = {name: name.lower() for name in ("Boolean", "Byte", "Double", "Float", "Long", "Short")} | {
    "Integer": "int"
}


@cache
def stub_module(package):
    return ast.parse(STUBS.joinpath(*package.split(".")[1:], "__init__.pyi").read_text())


def stub(full_name):
    package, _, nested = full_name.rpartition(".")
    node = stub_module(package)
    for name in nested.split("$"):
        (node,) = (each for each in node.body if isinstance(each, ast.ClassDef) and each.name == name)
    return node


def java_name(annotation):
    """The simple Java name of a parameter's type."""
    text = ast.unparse(annotation)
    if primitive := re.search(r"java\.j([a-z]+)", text):
        return primitive[1]
    if array := re.match(r"java\.chaquopy\.JavaArray(?:J(\w+)|\[.*\.(\w+)\])", text):
        return (array[2] or array[1].lower()) + "[]"
    first = text.split(" | ")[0].split("[")[0]
    return SAME_AS.get(first, first.rpartition(".")[2])


def real_overloads(node):
    found = defaultdict(set)
    for method in node.body:
        if isinstance(method, ast.FunctionDef):
            parameters = [each for each in method.args.posonlyargs + method.args.args if each.arg != "self"]
            found[method.name].add(tuple(java_name(each.annotation) for each in parameters))
    return found


def fake_overloads(fake):
    found = defaultdict(set)
    for method in fake.getDeclaredMethods():
        if public := re.match(r"public .*\((.*)\)", method.toString()):
            parameters = re.findall(r"([\w\[\]]+)(?:,|$)", public[1])
            found[method.getName()].add(tuple(UNBOXED.get(each, each) for each in parameters))
    return found


def test_each_fake_method_is_androids_and_has_all_its_overloads(java, built_bridge):
    classes = built_bridge / "classes"
    names = [".".join(path.relative_to(classes).with_suffix("").parts) for path in classes.rglob("*.class")]
    checked, different = 0, {}
    for name in (name for name in names if name.startswith("android.")):
        real = real_overloads(stub(name))
        for method, overloads in fake_overloads(java(name)._class).items():
            checked += len(overloads)
            if overloads != real[method]:
                different[name, method] = overloads ^ real[method]
    assert different == {}
    assert checked > 100
