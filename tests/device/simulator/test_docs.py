import ast
import re

from tests.support.paths import ROOT


async def test_the_example_in_the_docs_runs():
    page = ROOT / "docs" / "simulator.md"
    (example,) = re.findall(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    names = {}
    await eval(compile(example, page, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT), names)
    assert names["box"].state == "off"
