"""`python -m scripts.translations` brings the Chinese catalogue up to date with the source, and compiles it.

New texts appear in it as unfinished. Translate them in `pyside6-linguist` or an editor, then run this again.
"""

import ast
import subprocess
import sys
import sysconfig
from collections.abc import Mapping
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[1]
CATALOGUE = ROOT / "resources" / "translations" / "annotator_zh_CN.ts"
CONTEXT = "annotator"
# How many of each function's first arguments are texts.
MARKERS = {"tr": 1, "marked": 1, "tr_count": 2}


def source_texts() -> list[str]:
    """In the order of the source, so that a translator sees related texts together."""
    texts: dict[str, None] = {}
    for path in sorted((ROOT / "annotator").rglob("*.py")):
        calls = [node for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))) if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            if isinstance(call.func, ast.Name):
                for argument in call.args[: MARKERS.get(call.func.id, 0)]:
                    texts |= dict.fromkeys(_literals(argument))
    return list(texts)


def _literals(node: ast.expr) -> list[str]:
    if isinstance(node, ast.IfExp):
        return _literals(node.body) + _literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def read_catalogue() -> dict[str, str]:
    messages = ElementTree.parse(CATALOGUE).iter("message")
    return {message.findtext("source", ""): message.findtext("translation", "") for message in messages}


def write_catalogue(translations: Mapping[str, str]) -> list[str]:
    """Write and compile it for the texts that the source has now. Gives those that lack a translation."""
    root = ElementTree.Element("TS", version="2.1", language="zh_CN", sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    texts = source_texts()
    for text in texts:
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = text
        state = {} if translations.get(text) else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = translations.get(text, "")
    ElementTree.indent(root, "")
    CATALOGUE.write_bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True) + b"\n")
    subprocess.run([Path(sysconfig.get_path("scripts"), "pyside6-lrelease"), "-silent", CATALOGUE], check=True)
    return [text for text in texts if not translations.get(text)]


if __name__ == "__main__" and (missing := write_catalogue(read_catalogue())):
    sys.exit(f"{len(missing)} texts in {CATALOGUE.relative_to(ROOT)} are unfinished, such as: {missing[0]}")
