import graphlib

import grimp


def test_the_rules_have_no_import_circles_not_even_for_types():
    graph = grimp.build_graph("shared_rules", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(graphlib.TopologicalSorter(imports).static_order())
    assert order.index("shared_rules.state") < order.index("shared_rules.table")
