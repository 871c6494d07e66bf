"""Labels, ratings, votes, answers and preference pairs, written to a file."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

import pandas as pd

from annotator.domain.dataset import Dataset, counted, left_out_counts
from annotator.domain.left_out import LEFT_OUT
from annotator.errors import AnnotatorError
from annotator.formats.atomic import atomic_write, make_folder
from annotator.formats.read.options import ReadOptions
from annotator.formats.write.writing import check_suffix, write_tables
from annotator.i18n import marked, tr, tr_count
from annotator.progress import Progress, no_progress
from annotator.store.project import Project
from annotator.workflow.agreement.merged_labels import (
    METHOD_RULES,
    MergeMethod,
    Repeats,
    merged_labels,
    merged_verdicts,
)
from annotator.workflow.data.imported_files import refuse_imported
from annotator.workflow.data.selection import EVERYTHING, Selection, select
from annotator.workflow.data.sources import SourceData, is_project, load_material
from annotator.workflow.export.preferences import preference_rows
from annotator.workflow.export.pseudonyms import pseudonymized, pseudonyms
from annotator.workflow.export.rows import answer_rows, image_paths, marked_rows, rating_rows, vote_rows, with_texts

What = Literal["merged", "verdicts", "ratings", "votes", "marks", "answers", "preferences"]

_NUMBER = re.compile(r"[0-9]+")
NOTHING: dict[What, str] = {
    "merged": marked("There are no labels to export yet."),
    "verdicts": marked("There are no votes to export."),
    "ratings": marked("There are no ratings to export."),
    "votes": marked("There are no votes to export."),
    "marks": marked("There are no marks to export."),
    "answers": marked("There are no answers with text to export."),
    "preferences": marked("There are no pairs of answers with text and a clear winner."),
}


@dataclass(frozen=True, kw_only=True)
class ExportOptions:
    what: What = "merged"
    method: MergeMethod = "median"
    repeats: Repeats = "mean"
    selection: Selection = EVERYTHING
    pseudonyms: bool = False
    counted_only: bool = False
    """Leave out the ratings and votes that do not count. Otherwise they are marked in `left_out`."""
    settled_only: bool = False
    """Leave out labels that are unresolved or that too few people gave."""
    margin: float = 0
    """How far, as a share of the scale, one answer's labels must lead for a preference."""

    def needs_texts(self, suffix: str) -> bool:
        return self.what in ("answers", "preferences") or (self.what, suffix.lower()) == ("merged", ".xlsx")


@dataclass
class Export:
    sheets: dict[str, pd.DataFrame]
    """The first is what was asked for. Only a workbook has more."""
    notes: list[str] = field(default_factory=list)
    left_out: dict[str, int] = field(default_factory=dict)
    """Scores and votes that do not count, by key of `LEFT_OUT`."""
    images: dict[str, bytes] = field(default_factory=dict)
    """By path relative to the file."""
    cuts: list[str] = field(default_factory=list)
    """The notes on what the file's form could not hold."""

    @property
    def rows(self) -> pd.DataFrame:
        return next(iter(self.sheets.values()))


def export_sources(
    sources: Sequence[Path], reading: ReadOptions, out: Path, options: ExportOptions, progress: Progress = no_progress
) -> Export:
    check_suffix(out)
    if out.exists() and any(source.exists() and out.samefile(source) for source in sources):
        raise AnnotatorError(tr("{file} is one of the sources. Choose another name.", file=out.name))
    if out.exists():
        for source in filter(is_project, sources):
            with Project.open(source, read_only=True) as project:
                refuse_imported(project, out)
    return export(
        load_material(sources, reading, progress, texts=options.needs_texts(out.suffix)), out, options, progress
    )


def export(material: SourceData, out: Path, options: ExportOptions, progress: Progress = no_progress) -> Export:
    """Write the file whole or not at all. Merged labels in xlsx come with ratings, agreement and ranking."""
    suffix = check_suffix(out)
    prepared = prepare(material, out.stem, options, progress, workbook=suffix == ".xlsx")
    if prepared.rows.empty:
        raise AnnotatorError("\n".join([tr(NOTHING[options.what]), *prepared.notes]))
    progress(0, 0)
    make_folder(out.parent)
    # Images first: they are named by their content, so an older export beside them stays whole.
    for name, data in prepared.images.items():
        make_folder((out.parent / name).parent)
        with atomic_write(out.parent / name) as temporary:
            temporary.write_bytes(data)
    prepared.cuts = write_tables(out, prepared.sheets)
    prepared.notes += prepared.cuts
    return prepared


def prepare(
    material: SourceData, stem: str, options: ExportOptions, progress: Progress = no_progress, *, workbook: bool = False
) -> Export:
    """What `export` would write to a file whose name starts with `stem`."""
    dataset = select(material.dataset, options.selection)
    if options.pseudonyms:
        dataset = pseudonymized(dataset, pseudonyms(material.dataset, material.pseudonym_key))
    if options.what == "answers":
        prepared = _answers(material, dataset, options, stem)
    elif options.what in ("ratings", "votes", "marks"):
        prepared = _work(dataset, options)
    elif options.what == "preferences":
        prepared = _preferences(material, dataset, options, stem)
    else:
        prepared = _merged(dataset, options, progress)
        if workbook and options.what == "merged":
            if prepared.rows.empty and len(dataset.marks):
                prepared = _work(dataset, replace(options, what="marks"))
            if len(prepared.rows):
                _fill_workbook(prepared, dataset, options, progress)
            if "Labels" in prepared.sheets:
                prepared.sheets["Labels"] = with_texts(prepared.rows, dataset, material.corpus)
    prepared.notes[:0] = dataset.notes
    prepared.sheets |= {name: _in_item_order(rows) for name, rows in prepared.sheets.items() if "item" in rows}
    return prepared


def _in_item_order(rows: pd.DataFrame) -> pd.DataFrame:
    """Item 2 comes before item 10, as in the spreadsheet that they came from."""
    codes, items = pd.factorize(rows["item"], use_na_sentinel=False)
    padded = pd.Series([_NUMBER.sub(lambda digits: digits[0].zfill(20), str(item)) for item in items], dtype=object)
    places = padded.argsort(kind="stable").argsort().to_numpy()
    return rows.iloc[places[codes].argsort(kind="stable")].reset_index(drop=True)


def _kind(dataset: Dataset) -> tuple[str, list[str]]:
    """Whose work is merged. People and judges are never pooled."""
    work = (dataset.ratings, dataset.votes)
    if any((rows["kind"] == "person").any() for rows in work) or not any(len(counted(rows, "judge")) for rows in work):
        return "person", []
    return "judge", [tr("No person's work is here, so these labels are model judges'.")]


def _not_counting(*tables: pd.DataFrame, kind: str | None = None) -> tuple[dict[str, int], str]:
    counts = left_out_counts(*tables, kind=kind)
    parts = (tr("{count:,} {why}", count=count, why=tr(LEFT_OUT[reason])) for reason, count in counts.items())
    return counts, tr("; ").join(parts)


def _merged_export(sheets: dict[str, pd.DataFrame], dataset: Dataset, notes: list[str]) -> Export:
    kind, about_kind = _kind(dataset)
    counts, listed = _not_counting(dataset.ratings, dataset.votes, kind=kind)
    left_out = [tr("Scores and votes left out: {counts}.", counts=listed)] if counts else []
    return Export(sheets, [*about_kind, *notes, *left_out], counts)


def _merged(dataset: Dataset, options: ExportOptions, progress: Progress) -> Export:
    kind = _kind(dataset)[0]
    sheets, notes = {}, []
    if options.what == "merged" and (len(dataset.ratings) or len(dataset.decided_scores)):
        sheets["Labels"] = merged_labels(
            dataset, options.method, repeats=options.repeats, kind=kind, progress=progress
        ).wide()
    if options.what == "verdicts" or not sheets:
        sheets["Verdicts"] = merged_verdicts(dataset, options.method, kind=kind)
    [(name, rows)] = sheets.items()
    doubtful = rows["unresolved"].astype(bool) | rows["under_labelled"].astype(bool)
    if options.settled_only:
        sheets[name] = rows[~doubtful]
    if n := int(doubtful.sum()):
        notes.append(
            tr_count(
                "{n} row that is unresolved or under-labelled was left out.",
                "{n} rows that are unresolved or under-labelled were left out.",
                n,
            )
            if options.settled_only
            else tr_count(
                "{n} row is marked as unresolved or under-labelled.",
                "{n} rows are marked as unresolved or under-labelled.",
                n,
            )
        )
    ways = sheets[name][[column for column in rows if str(column).endswith("decided_by")]]
    if n := int(ways.isin(["accepted"]).any(axis=1).sum()):
        notes.append(
            tr_count(
                "{n} row is marked as accepted: the lead took its merged label without reading the answer.",
                "{n} rows are marked as accepted: the lead took their merged labels without reading the answers.",
                n,
            )
        )
    return _merged_export(sheets, dataset, notes)


def _fill_workbook(prepared: Export, dataset: Dataset, options: ExportOptions, progress: Progress) -> None:
    from annotator.workflow.export.workbook import agreement_rows, ranking_rows

    kind = _kind(dataset)[0]
    ranking, ranking_notes = ranking_rows(dataset, options.repeats, progress)
    notes = [tr(METHOD_RULES[options.method]), *dataset.notes, *prepared.notes, *ranking_notes]
    sheets = {
        "Verdicts": prepared.sheets.get("Verdicts", merged_verdicts(dataset, options.method, kind=kind)),
        "Ratings": _work(dataset, replace(options, what="ratings")).rows,
        "Votes": _work(dataset, replace(options, what="votes")).rows,
        "Marks": _work(dataset, replace(options, what="marks")).rows,
        "Agreement": agreement_rows(dataset, kind, progress),
        "Ranking": ranking,
        "Notes": pd.DataFrame({"note": list(dict.fromkeys(notes))}),
    }
    prepared.sheets |= {name: rows for name, rows in sheets.items() if len(rows)}


def _work(dataset: Dataset, options: ExportOptions) -> Export:
    rows = {"ratings": rating_rows, "votes": vote_rows, "marks": marked_rows}[options.what](dataset)
    counts, listed = _not_counting(rows)
    notes = []
    if counts and options.counted_only:
        rows = rows[rows["left_out"] == ""]
        notes.append(tr("Scores and votes left out: {counts}.", counts=listed))
    elif counts:
        notes.append(tr("Rows that do not count are marked in the column left_out: {counts}.", counts=listed))
    if options.pseudonyms and (rows["note" if options.what == "marks" else "comment"] != "").any():
        notes.append(tr("Comments are kept as written, and may name people."))
    return Export({options.what.capitalize(): rows}, notes, counts)


def _texts_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts_in(each)


def _with_images(prepared: Export, material: SourceData, paths: dict[str, str]) -> Export:
    holding = [name for name in prepared.rows if name in ("image", "history") or str(name).endswith("steps")]
    cells = (cell for name in holding for cell in prepared.rows[name] if isinstance(cell, list))
    used = set(paths.values()).intersection(text for cell in cells for text in _texts_in(cell))
    prepared.images = {path: material.corpus.images[sha256] for sha256, path in paths.items() if path in used}
    if used:
        folder = next(iter(used)).rpartition("/")[0]
        prepared.notes.append(tr("The images are in the folder “{name}”, beside the file.", name=folder))
    return prepared


def _answers(material: SourceData, dataset: Dataset, options: ExportOptions, stem: str) -> Export:
    corpus, chosen = material.corpus, set(zip(dataset.answers["item"], dataset.answers["system"], strict=True))
    answers = [each for key, each in corpus.answers.items() if key in chosen]
    answered, categories = {each.item for each in answers}, options.selection.categories
    # Questions that have no answer yet belong to no system, batch or annotator.
    unanswered_too = not replace(options.selection, categories=())
    items = [
        item
        for item in corpus.items.values()
        if item.id in answered or (unanswered_too and (not categories or item.category in categories))
    ]
    paths = image_paths(corpus, f"{stem}_images")
    textless = len(chosen) - sum(each.text is not None for each in answers)
    note = tr_count(
        "{n} answer has no text, and was left out.", "{n} answers have no text, and were left out.", textless
    )
    return _with_images(
        Export({"Answers": answer_rows(items, answers, paths)}, [note] if textless else []), material, paths
    )


def _preferences(material: SourceData, dataset: Dataset, options: ExportOptions, stem: str) -> Export:
    paths = image_paths(material.corpus, f"{stem}_images")
    rows, notes = preference_rows(dataset, material.corpus, paths, options.method, _kind(dataset)[0], options.margin)
    return _with_images(_merged_export({"Preferences": rows}, dataset, notes), material, paths)
