"""The shape of the code: what may import what, and that each name has one meaning."""

import ast
import re
from collections import Counter, defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

import annotator
from annotator.domain.events import Record
from annotator.domain.registry import RECORDS
from annotator.ui.pages.index import PAGES

PACKAGE = Path(annotator.__file__).parent
MAY_IMPORT = {
    "domain": set(),
    "stats": {"domain"},
    "render": {"domain"},
    "formats": {"domain"},
    "llm": {"domain", "formats"},
    "store": {"domain", "formats"},
    "workflow": {"domain", "stats", "render", "formats", "llm", "store"},
    "ui": {"domain", "stats", "render", "formats", "llm", "workflow"},
    "cli": {"domain", "stats", "render", "formats", "llm", "store", "workflow", "ui"},
}
# Each may import only those before it.
FEATURES = [
    "project",
    "annotate",
    "data",
    "rubric",
    "calibration",
    "agreement",
    "leaderboard",
    "team",
    "disputes",
    "compare",
    "judges",
    "export",
    "answers",
    "history",
    "overview",
    "demo",
]
SOURCES = {
    path.relative_to(PACKAGE).with_suffix("").parts: path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py")
}
TREES = {module: ast.parse(source) for module, source in SOURCES.items()}


def names_imported_by(tree):
    """Those inside functions and those for types alone, too."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (tuple(each.name.split(".")) for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ((*node.module.split("."), each.name) for each in node.names)


IMPORTS = [(module, name) for module, tree in TREES.items() for name in names_imported_by(tree)]
OWN_IMPORTS = [
    (module, name[1:] if name[1:] in SOURCES else name[1:-1]) for module, name in IMPORTS if name[0] == "annotator"
]


def test_imports_run_down_the_layers_so_the_window_never_imports_the_store():
    upward = [
        (module, used)
        for module, used in OWN_IMPORTS
        if used and module[0] in MAY_IMPORT and used[0] in MAY_IMPORT.keys() - MAY_IMPORT[module[0]] - {module[0]}
    ]
    assert upward == []


def test_the_window_only_hands_the_project_to_workflows():
    def is_project(node):
        return getattr(node, "id", getattr(node, "attr", "")) == "project"

    calls = [
        (module, node.lineno)
        for module, tree in TREES.items()
        for node in ast.walk(tree)
        if module[0] == "ui" and isinstance(node, ast.Attribute) and is_project(node.value)
    ]
    assert calls == []


def test_features_import_only_earlier_features():
    within = [(module, used) for module, used in OWN_IMPORTS if module[0] == "workflow" and used[:1] == ("workflow",)]
    assert [(module, used) for module, used in within if FEATURES.index(used[1]) > FEATURES.index(module[1])] == []


def test_no_modules_or_folders_import_each_other_in_a_circle():
    for depth in range(1, max(map(len, SOURCES)) + 1):
        graph = defaultdict(set)
        for module, used in OWN_IMPORTS:
            if module[:depth] != used[:depth]:
                graph[module[:depth]].add(used[:depth])
        TopologicalSorter(graph).prepare()  # raises CycleError, which names the circle


def test_no_module_is_imported_by_a_string_that_would_hide_it_from_these_tests():
    assert [module for module, source in SOURCES.items() if re.search(r"import_module|__import__\(", source)] == []


def test_each_word_in_the_side_bar_names_its_code_and_its_tests():
    homes = {module[: len(layer) + 1] for module in SOURCES for layer in (["workflow"], ["cli"], ["ui", "pages"])}
    wanted = [(*layer, name) for name in PAGES for layer in (["workflow"], ["cli"], ["ui", "pages"])]
    assert [place for place in wanted if place not in homes] == []
    assert [name for name in PAGES if not Path(__file__).with_name(name).is_dir()] == []


def test_a_type_name_has_one_meaning():
    def defined(node):
        if isinstance(node, ast.ClassDef):
            return node.name
        return getattr(node.targets[0], "id", "") if isinstance(node, ast.Assign) else ""

    names = Counter(defined(node) for tree in TREES.values() for node in tree.body)
    assert [name for name, count in names.items() if count > 1 and re.match(r"_?[A-Z][a-z]", name)] == []


def test_qt_stays_in_ui_and_sql_in_store():
    homes = {"PySide6": "ui", "pyqtgraph": "ui", "sqlite3": "store", "sqlite_utils": "store"}
    assert [module for module, name in IMPORTS if homes.get(name[0], module[0]) != module[0]] == []
    sql = re.compile(r"\b(SELECT .+ FROM|INSERT INTO|DELETE FROM|PRAGMA) ")
    assert [module for module, source in SOURCES.items() if sql.search(source) and module[0] != "store"] == []


def test_every_kind_of_event_is_registered_so_that_copies_of_a_project_merge():
    sources = [source for source in SOURCES.values() if re.search(r"^class \w+\(Record\)", source, re.M)]
    declared = [kind for source in sources for kind in re.findall(r'kind: ClassVar\[str\] = "(\w+)"', source)]
    assert sorted(declared) == sorted(RECORDS)
    assert all(issubclass(each, Record) for each in RECORDS.values())
