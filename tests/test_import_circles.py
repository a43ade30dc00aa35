import grimp

from rulewright.cache import OWN_PACKAGES


def test_no_module_imports_itself_by_way_of_others_even_inside_a_function():
    graph = grimp.build_graph(*OWN_PACKAGES, exclude_type_checking_imports=True, cache_dir=None)
    circles = {
        frozenset({module, *others})
        for module in graph.modules
        if (others := graph.find_upstream_modules(module) & graph.find_downstream_modules(module))
    }
    assert sorted(map(sorted, circles)) == []
