"""What everyone said of one answer or pair: scores side by side, each with its comment, marks and reasons."""

from collections import Counter
from collections.abc import Iterator
from html import escape

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent, QTextOption
from PySide6.QtWidgets import QSizePolicy, QTextBrowser

from annotator.domain.base import VERDICT, content_id
from annotator.domain.estimate import MISSING
from annotator.domain.gate import VERDICT_NAMES
from annotator.domain.left_out import LEFT_OUT
from annotator.domain.marks import Mark
from annotator.domain.places import excerpt
from annotator.domain.records import Adjudication
from annotator.i18n import tr
from annotator.ui import theme
from annotator.ui.widgets.marking.look import Legend
from annotator.ui.widgets.wording import duration
from annotator.workflow.disputes.case import Case, Opinion, ShownCase

FRAME_ROOM = 16
REASONS = "reasons"


def _reasons_heading() -> str:
    return tr("Show or hide what the judges wrote")


def given_by(opinion: Opinion) -> dict[str, object]:
    """Their scores that still mean what the rubric means, or their verdict."""
    scores = {key: score for key, score in opinion.scores.items() if key not in opinion.outdated}
    return {VERDICT: opinion.verdict} if opinion.verdict else {**scores}


def tallies(case: Case) -> dict[str, Counter[object]]:
    """How often each score was given by the people who count, or else in a pilot."""
    people = [each for each in case.opinions if each.kind == "person"]
    counted = [each for each in people if not each.left_out] or [each for each in people if each.left_out == "pilot"]
    found: dict[str, Counter[object]] = {}
    for opinion in counted:
        for key, value in given_by(opinion).items():
            found.setdefault(key, Counter())[value] += 1
    return found


def names_in(case: Case, hidden: bool) -> dict[str, str]:
    """What to call each person, in the order in which to list them."""
    people = [each.annotator for each in case.opinions if each.kind == "person"]
    people = sorted({*people, *case.skips, *(flag.annotator for flag in case.flags)})
    if hidden:  # in another order for each answer, so that no one can be followed from one to the next
        people.sort(key=lambda name: content_id(case.unit, name))
    return {name: tr("Person {n}", n=n) if hidden else name for n, name in enumerate(people, 1)}


class OpinionsView(QTextBrowser):
    """As tall as what it shows, and scrolling when given less. Judges' reasons get room only when asked for."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Everyone's scores and comments"))
        self.setOpenLinks(False)
        self.setWordWrapMode(QTextOption.WrapMode.WordWrap)  # A narrow table would otherwise split its headings.
        self._reasons_wanted = False
        self.anchorClicked.connect(self._flip_reasons)
        self.setAcceptDrops(False)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)

    def show_case(self, shown: ShownCase, hide_names: bool, *, masked: bool) -> None:
        """`masked` keeps the systems' names out of all that people and judges wrote."""
        self.setHtml(_Sheet(shown, hide_names, masked).html())
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        document = self.document()
        heading = document.find(_reasons_heading())
        if heading.isNull() or self._reasons_wanted:
            return QSize(480, round(document.size().height()) + FRAME_ROOM)
        return QSize(480, round(document.documentLayout().blockBoundingRect(heading.block()).bottom()) + FRAME_ROOM)

    def _flip_reasons(self) -> None:
        self._reasons_wanted = not self._reasons_wanted
        self.updateGeometry()
        self.scrollToAnchor(REASONS) if self._reasons_wanted else self.verticalScrollBar().setValue(0)

    def minimumSizeHint(self) -> QSize:
        return QSize(200, min(self.sizeHint().height(), 110))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()


class _Sheet:
    def __init__(self, shown: ShownCase, hide_names: bool, masked: bool) -> None:
        case, self._shown, self._masked, self._legend = shown.case, shown, masked, Legend.of(shown.rubric)
        self._case, self._colors, self._tallies = case, theme.colors(), tallies(case)
        self._hide_names = hide_names
        self._decided_as = tr("Agreed") if isinstance(case.decision, Adjudication) else tr("Hidden gold")
        self._dimensions = {each.key: each for each in case.dimensions}
        self._titles = {key: each.label for key, each in self._dimensions.items()} or {VERDICT: tr("Verdict")}
        self._names = names_in(case, hide_names)

    def html(self) -> str:
        rows, remarks = "".join(self._rows()), "".join(self._remarks())
        if not rows:
            return remarks or self._tinted(tr("No one has scored this yet."), self._colors.muted)
        heads = "".join(
            f'<th style="color: {self._colors.warn if len(self._tallies.get(key, ())) > 1 else self._colors.muted}">'
            f'<small style="font-weight: 400">{escape(title)}</small></th>'
            for key, title in self._titles.items()
        )
        style = 'width="99%" cellspacing="0" cellpadding="3" style="border-collapse: collapse"'
        return f"<table {style}><tr><th></th>{heads}</tr>{rows}</table>{remarks}"

    def _opinions(self) -> Iterator[tuple[str, Opinion]]:
        """With the name to show, people first."""
        for name, shown in self._names.items():
            yield from (
                (shown, each) for each in self._case.opinions if (each.kind, each.annotator) == ("person", name)
            )
        yield from ((each.annotator, each) for each in self._case.opinions if each.kind == "judge")

    def _rows(self) -> Iterator[str]:
        yield from (self._opinion(name, each) for name, each in self._opinions() if each.scores or each.verdict)
        if decision := self._case.decision:
            colors, agreed = self._colors, {VERDICT: decision.verdict} if decision.verdict else decision.scores
            cells = {key: (self._text(key, value), colors.good, colors.good_soft) for key, value in agreed.items()}
            yield self._line(self._decided_as, "", cells)

    def _remarks(self) -> Iterator[str]:
        """They follow all the scores, which can then be compared without scrolling."""
        case, colors, names = self._case, self._colors, self._names
        if case.decision and case.decision.reason:
            yield self._remark(self._decided_as, tr("Reason"), case.decision.reason, colors.good)
        for flag in case.flags:
            yield self._remark(names[flag.annotator], tr("Flagged"), flag.note, colors.warn)
        for name, reason in case.skips.items():
            yield self._remark(names[name], tr("Skipped"), reason, colors.warn)
        yield from self._said_by("person")
        if by_judges := list(self._said_by("judge")):
            link = f'<a name="{REASONS}" href="#{REASONS}" style="color: {colors.accent}">{_reasons_heading()}</a>'
            yield f'<p style="margin: 4px 3px 8px 3px">{link}</p>'
            yield from by_judges

    def _said_by(self, kind: str) -> Iterator[str]:
        colors = self._colors
        for name, opinion in self._opinions():
            if opinion.kind != kind:
                continue
            said = [(tr("Comment"), opinion.comment)]
            said += [(self._titles.get(key, key), reason) for key, reason in opinion.reasons.items()]
            yield from (self._remark(name, title, text, colors.muted) for title, text in said if text)
            yield from (self._mark(name, each) for each in self._shown.marks_of(opinion, masked=self._masked))
            if not (opinion.scores or opinion.verdict or opinion.marks):
                yield self._remark(name, tr("Found no errors"), "", colors.muted)

    def _mark(self, name: str, mark: Mark) -> str:
        facts = [self._legend.title(mark), *self._legend.details(mark, pair=len(self._case.answers) > 1)]
        return self._remark(name, " · ".join(facts), f"{excerpt(mark.quote)}  {mark.note}", self._colors.bad)

    def _opinion(self, name: str, opinion: Opinion) -> str:
        muted, cells = self._colors.muted, {}
        for key, value in (opinion.scores | given_by(opinion)).items():
            text = self._text(key, value)
            if key in opinion.outdated:
                cells[key] = tr("{score} (old meaning)", score=text), muted, ""
            elif opinion.left_out not in ("", "pilot"):
                cells[key] = text, muted, ""
            elif self._stands_out(key, value):
                cells[key] = text, self._colors.warn, self._colors.warn_soft
            else:
                cells[key] = text, self._colors.text, ""
        notes = [
            tr("judge") if opinion.kind == "judge" else "",
            tr("simulated") if opinion.source == "simulated" else "",
            tr(LEFT_OUT[opinion.left_out]) if opinion.left_out else "",
            duration(opinion.seconds) if opinion.seconds and not self._hide_names else "",
        ]
        return self._line(name, " · ".join(filter(None, notes)), cells)

    def _stands_out(self, key: str, value: object) -> bool:
        """Whether most people gave something else, or no score has most."""
        tally = self._tallies.get(key, Counter())
        return bool(tally) and tally[value] * 2 <= tally.total()

    def _text(self, key: str, value: object) -> str:
        if isinstance(value, str):
            return tr(VERDICT_NAMES[value])
        dimension = self._dimensions.get(key)
        return dimension.show(value) if dimension and isinstance(value, int | float | None) else str(value)

    def _line(self, name: str, note: str, cells: dict[str, tuple[str, str, str]]) -> str:
        """`cells` hold a text, its colour and its background."""
        edge = f"border-top: 1px solid {self._colors.border}"
        line = f'<td style="{edge}"><b>{escape(name)}</b>&nbsp; {self._tinted(note, self._colors.muted)}</td>'
        for key in self._titles:
            text, color, ground = cells.get(key, (MISSING, self._colors.muted, ""))
            style = f"{edge}; background-color: {ground}" if ground else edge
            line += f'<td align="center" style="{style}"><b>{self._tinted(text, color)}</b></td>'
        return f"<tr>{line}</tr>"

    def _remark(self, name: str, title: str, text: str, color: str) -> str:
        text = self._shown.masker.note(text) if self._masked else text
        words = f"<b>{escape(name)}</b>  {self._tinted(title, color)}  {escape(text)}"
        return f'<p style="margin: 4px 3px 0 3px; white-space: pre-wrap">{words}</p>'

    @staticmethod
    def _tinted(text: str, color: str) -> str:
        return f'<span style="color: {color}">{escape(text)}</span>'
