"""What the scores of a dimension mean."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from annotator.domain.base import localized
from annotator.domain.rubric import Dimension
from annotator.i18n import tr
from annotator.ui import theme


def anchor_lines(dimension: Dimension) -> list[tuple[str, str]]:
    """(score or range of scores, its anchor), from the lowest."""
    starts = sorted(dimension.anchors)
    ends = [start - 1 for start in starts[1:]] + [dimension.high]
    return [
        (dimension.show(start) if start == end else f"{start}–{end}", dimension.anchor_for(start))
        for start, end in zip(starts, ends, strict=False)
    ]


class Anchors(QLabel):
    def __init__(self, dimension: Dimension | None = None) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setWordWrap(True)
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setAccessibleName(tr("What the scores mean"))
        theme.signals().changed.connect(self._write)
        self.set_dimension(dimension)

    def set_dimension(self, dimension: Dimension | None, hint: str = "") -> None:
        self._dimension, self._hint = dimension, hint
        self._write()

    def _write(self) -> None:
        if not (dimension := self._dimension):
            self.setText("")
            return
        colors = theme.colors()
        asks = localized(dimension.question) or dimension.label
        lines = "".join(
            f'<tr><td style="color:{colors.accent}; font-weight:700; white-space:nowrap; padding:4px 10px 0 0">'
            f'{escape(scores)}</td><td style="padding-top:4px">{escape(anchor)}</td></tr>'
            for scores, anchor in anchor_lines(dimension)
        )
        hint = f'<p style="color:{colors.muted}; margin-top:6px">{escape(self._hint)}</p>' if self._hint else ""
        self.setText(f'<div style="font-weight:600">{escape(asks)}</div><table cellspacing="0">{lines}</table>{hint}')
