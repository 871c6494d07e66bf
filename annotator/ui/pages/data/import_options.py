"""What the user can say about the files that are being imported, besides their columns."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QPlainTextEdit

from annotator.errors import remedies_of
from annotator.formats.read.headers import may_name_model
from annotator.formats.read.layout import Layout
from annotator.formats.read.options import ReadOptions, field_of
from annotator.formats.read.reading import Reading
from annotator.i18n import marked, tr
from annotator.ui.widgets.basics import button, row
from annotator.ui.widgets.forms import Form
from annotator.ui.widgets.tick_menu import TickMenu

KINDS = {
    "answers": marked("Answers"),
    "questions": marked("Questions"),
    "ratings": marked("Ratings"),
    "votes": marked("Votes"),
    "marks": marked("Marks"),
    "examples": marked("Calibration examples"),
}
ENCODINGS = {
    "": marked("Detect"),
    "utf-8": "UTF-8",
    "gb18030": marked("Simplified Chinese (GB18030)"),
    "big5": marked("Traditional Chinese (Big5)"),
    "big5hkscs": marked("Hong Kong (Big5-HKSCS)"),
    "utf-16": "UTF-16",
    "windows-1252": marked("Western (Windows-1252)"),
    "cp1250": marked("Central European (Windows-1250)"),
    "cp1251": marked("Cyrillic (Windows-1251)"),
    "cp932": marked("Japanese (Shift JIS)"),
    "cp949": marked("Korean (EUC-KR)"),
}
_UNSET_AS_NONE = ("kind", "encoding", "change")
_ANY_CASE = Qt.MatchFlag.MatchFixedString


class ImportOptions(Form):
    """Each field is named after one of `ReadOptions`, and shows where it can make a difference to these files."""

    def __init__(self, kind: str) -> None:
        super().__init__()
        kinds = {"": tr("All that is there")} | {key: tr(text) for key, text in KINDS.items()}
        self.kind = self.choice("kind", tr("Take"), kinds, kind)
        self.sheets = self._menu("sheets", tr("Sheets"), tr("Those that hold data"))
        self.text("system", tr("System's name"), hint=tr("For files with no column of systems."))
        self.text("annotator", tr("Rater's name"), hint=tr("For files with no column of raters."))
        self.dimension = self.choice("dimension", tr("Dimension"), {"": tr("As the file says")})
        self.check("judge", tr("The raters are model judges"))
        self.judges = self._menu("judge_names", tr("Model judges among the raters"), tr("None"))
        self.people = self._menu("person_names", tr("People who are named like models"), tr("None"))
        self.check("harness_scores", tr("Take the harness's scores"))
        ways = {"": tr("By id, or else by question"), "id": tr("By id"), "question": tr("By question")}
        self.choice("match", tr("Match rows to items"), ways)
        changes = {"": tr("Ask me"), "wording": tr("Wording only"), "meaning": tr("New meaning")}
        self.choice("change", tr("Other text for what is rated"), changes)
        self.check("samples", tr("Keep repeats as samples"))
        self.encoding = self.choice("encoding", tr("Encoding"), {key: tr(text) for key, text in ENCODINGS.items()})
        orders = {"": tr("As the column shows"), "day-first": tr("Day first"), "month-first": tr("Month first")}
        self.choice("dates", tr("Dates"), orders)
        self.paragraph("values", tr("What cells stand for"), hint=tr("One a line, such as Good=3."))
        self.text("records", tr("Path to the records"), hint=tr("In a JSON file, such as results.rows."))
        self.check("outside_images", tr("Allow images from elsewhere"), hint=tr("Outside the file's own folder."))
        self.check("afresh", tr("Guess the columns afresh"))
        self.more = button(tr("More options"), self._show_all, "link")
        self.body.addLayout(row(self.more, None))
        self.fit_to(Reading(), ReadOptions())

    def _menu(self, key: str, name: str, nothing: str) -> TickMenu:
        menu = TickMenu(name, nothing)
        menu.changed.connect(self.edited)
        return self.add(key, name, menu, menu.values)

    def over(self, options: ReadOptions) -> ReadOptions:
        """These options, with what the fields say."""
        values = self.values()
        lines = (line.rpartition("=") for line in values["values"].splitlines() if "=" in line)
        values["values"] = tuple((cell.strip(), meaning.strip()) for cell, _, meaning in lines)
        values |= {key: values[key] or None for key in _UNSET_AS_NONE}
        return replace(options, **values)

    def show_options(self, options: ReadOptions) -> None:
        """Without a signal."""
        self.blockSignals(True)
        for key, field in self.fields.items():
            _put(field.widget, getattr(options, key))
        self.blockSignals(False)

    def fit_to(self, reading: Reading, options: ReadOptions) -> None:
        layouts = [part.layout for part in reading.parts]
        work = [rows for part in reading.parts for rows in (part.ratings, part.votes, part.marks) if rows is not None]
        raters = sorted({name for rows in work for name in rows.annotator.counts()}, key=str.casefold)
        for menu, names in (
            (self.sheets, reading.sheets),
            (self.judges, raters),
            (self.people, filter(may_name_model, raters)),
        ):
            menu.set_options({name: name for name in (*names, *menu.values())})
        if options.rubric and self.dimension.count() == 1:
            for each in options.rubric.dimensions:
                self.dimension.addItem(each.label, each.key)
        said = [*reading.refusals, *reading.problems[:100], *reading.notes]
        offered = {field_of(each) for one in said for remedy in remedies_of(one) for each in remedy.settings}
        useful = {
            "kind": True,
            "sheets": self.sheets.list.count() > 1,
            "system": any(map(_lacks_system, layouts)),
            "judge": bool(work),
            "judge_names": len(raters) > 1,
            "outside_images": any(each.has("image") for each in layouts),
        }
        for key, value in self.values().items():
            # A field that the user is typing in must not vanish.
            wanted = useful.get(key) or key in offered or value or self.fields[key].widget.hasFocus()
            self.show_field(key, bool(wanted) or self.more.isHidden())

    def _show_all(self) -> None:
        self.more.hide()
        for key in self.fields:
            self.show_field(key, True)


def _lacks_system(layout: Layout) -> bool:
    named = layout.column_of("system", "system_a") or layout.has("systems", "system_scores", "system_a")
    return not named and bool({"answers", "ratings"} & set(layout.kinds))


def _put(widget: Any, value: Any) -> None:
    if isinstance(widget, TickMenu):
        listed = [widget.list.item(at).text() for at in range(widget.list.count())]
        widget.set_options({name: name for name in (*listed, *value)}, value)
    elif isinstance(widget, QComboBox):
        widget.setCurrentIndex(max(widget.findData(value or "", flags=_ANY_CASE), 0))
    elif isinstance(widget, QCheckBox):
        widget.setChecked(value)
    elif isinstance(widget, QPlainTextEdit):
        widget.setPlainText("\n".join(f"{cell}={meaning}" for cell, meaning in value))
    elif isinstance(widget, QLineEdit):
        widget.setText(value)
