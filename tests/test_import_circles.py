import grimp

from rulewright.cache import OWN_PACKAGES


def circles(graph):
    found = {
        frozenset({module, *others})
        for module in graph.modules
        if (others := graph.find_upstream_modules(module) & graph.find_downstream_modules(module))
    }
    return sorted(map(sorted, found))


def test_no_module_imports_itself_by_way_of_others_even_inside_a_function():
    assert circles(grimp.build_graph(*OWN_PACKAGES, exclude_type_checking_imports=True, cache_dir=None)) == []


def test_the_modules_of_fights_have_no_circle_among_them_even_of_types():
    graph = grimp.build_graph("dicewright", cache_dir=None)
    for module in [each for each in graph.modules if ".combat" not in each and ".fight" not in each]:
        for imported in graph.find_modules_directly_imported_by(module):
            graph.remove_import(importer=module, imported=imported)
    assert graph.find_modules_directly_imported_by("dicewright.combat.declared.tactics")
    assert circles(graph) == []
