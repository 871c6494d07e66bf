import ast
import re
from string import Formatter

from annotator.i18n import tr
from annotator.store.project import Project
from annotator.ui import language
from annotator.workflow.demo.build import make_demo, visitor_pack
from annotator.workflow.project.people import people_of
from scripts.translations import ROOT, read_catalogue, source_texts

# Qt's setters and our own builders, whose text argument users read.
SHOWS_TEXT = re.compile(
    r"set(Text|ToolTip|PlaceholderText|WindowTitle|Title|AccessibleName)|add(Action|Menu|Tab|Row)"
    r"|Q(Label|PushButton|CheckBox|RadioButton|Action|Menu)|label|button|notify|AnnotatorError"
)


def places(text):
    return {(name, form) for _, name, form, _ in Formatter().parse(text) if name is not None}


def test_every_text_is_translated_with_the_same_places():
    catalogue = read_catalogue()
    assert [text for text in source_texts() if not catalogue.get(text)] == []
    assert set(catalogue) == set(source_texts())
    assert [text for text, chinese in catalogue.items() if places(text) != places(chinese)] == []


def test_the_compiled_catalogue_is_current(qapp):
    language.install("zh")
    try:
        assert [text for text, chinese in read_catalogue().items() if tr(text) != chinese] == []
    finally:
        language.install("en")


def test_no_words_reach_a_widget_or_an_error_except_through_translation():
    bare = []
    for path in (ROOT / "annotator").glob("*/**/*.py"):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            name = isinstance(call, ast.Call) and getattr(call.func, "attr", getattr(call.func, "id", ""))
            if name and SHOWS_TEXT.fullmatch(name) and call.args:
                parts = getattr(call.args[0], "values", call.args[:1])
                words = " ".join(str(part.value) for part in parts if isinstance(part, ast.Constant))
                if re.search(r"(?<![-<\w])[A-Za-z]{3,}", re.sub(r"<[^>]*>|--\w+|Annotator", "", words)):
                    bare.append(f"{path.name}:{call.lineno} {words}")
    assert bare == []


def test_a_demo_made_in_chinese_has_chinese_names_and_goes_on_in_english(qapp, tmp_path):
    language.install("zh")
    try:
        demo = make_demo(tmp_path, study="agents")
    finally:
        language.install("en")
    with Project.open(demo.project) as project:
        assert sorted(people_of(project)) == ["我", *(f"模拟标注员 {n}" for n in range(1, 5))]
        assert visitor_pack(project) == demo.pack
