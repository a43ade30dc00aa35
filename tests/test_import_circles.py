import grimp

from rulewright.cache import OWN_PACKAGES


def circles(*packages, **options):
    graph = grimp.build_graph(*packages, cache_dir=None, **options)
    found = {
        frozenset({module, *others})
        for module in graph.modules
        if (others := graph.find_upstream_modules(module) & graph.find_downstream_modules(module))
    }
    return sorted(map(sorted, found))


def test_no_module_imports_itself_by_way_of_others_even_inside_a_function():
    assert circles(*OWN_PACKAGES, exclude_type_checking_imports=True) == []


def test_fights_have_no_circle_even_of_types():
    assert [each for each in circles("dicewright") if any(".combat" in name or ".fight" in name for name in each)] == []
