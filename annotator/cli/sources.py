"""The arguments and options of every command that reads projects or plain files."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from annotator.cli.option_groups import with_options
from annotator.cli.output import warn
from annotator.errors import AnnotatorError
from annotator.i18n import tr

if TYPE_CHECKING:
    from annotator.domain.dataset import Dataset
    from annotator.formats.read.options import ReadOptions

SourcePaths = Annotated[
    list[Path], typer.Argument(metavar="SOURCE...", help="A project, or plain files.", show_default=False)
]


@dataclass(frozen=True)
class FileFlags:
    """How plain files are read. `@with_file_flags` turns each field into an option."""

    mapping: Annotated[
        list[str] | None,
        typer.Option(
            "--map", metavar="FIELD=COLUMN", help="The column or path that holds a field. Repeat for several."
        ),
    ] = None
    records: Annotated[
        str, typer.Option("--records", metavar="PATH", help="Where a JSON file's list of records is.")
    ] = ""
    names: Annotated[
        list[str] | None,
        typer.Option(
            "--column-name", metavar="COLUMN=NAME", help="The system, dimension or rater that a column is for."
        ),
    ] = None
    values: Annotated[
        list[str] | None,
        typer.Option("--value", metavar="CELL=MEANING", help="The score or verdict that a cell stands for, if any."),
    ] = None
    saved: Annotated[
        Path | None, typer.Option("--mapping", metavar="FILE", help="A saved mapping. Other options overrule it.")
    ] = None
    match: Annotated[
        Literal["id", "question"] | None,
        typer.Option("--match", help="Join rows by this alone. By default it is by id, or else by question."),
    ] = None
    samples: Annotated[
        bool, typer.Option("--samples", help="Keep a system's differing answers to one item as samples.")
    ] = False
    harness_scores: Annotated[
        bool, typer.Option("--harness-scores", help="Take the scores that a harness computed, as a judge's.")
    ] = False
    dates: Annotated[
        Literal["day-first", "month-first"] | None,
        typer.Option("--dates", help="How to read a date such as 04/03/2026."),
    ] = None
    rubric: Annotated[
        str | None, typer.Option("--rubric", metavar="NAME|FILE", help="The rubric that the scores are on.")
    ] = None
    encoding: Annotated[
        str | None, typer.Option("--encoding", help="The files' encoding. By default it is detected.")
    ] = None
    annotator: Annotated[
        str, typer.Option("--annotator", metavar="NAME", help="The rater, for files that name none.")
    ] = ""
    judge: Annotated[bool, typer.Option("--judge", help="The files' raters are model judges, not people.")] = False
    judge_names: Annotated[
        list[str] | None,
        typer.Option("--judge-name", metavar="NAME", help="A rater in the files who is a model judge."),
    ] = None
    person_names: Annotated[
        list[str] | None,
        typer.Option("--person-name", metavar="NAME", help="A rater who is a person, though named like a model."),
    ] = None
    dimension_name: Annotated[
        str, typer.Option("--dimension-name", metavar="NAME", help="The dimension, for files that name none.")
    ] = ""
    system_name: Annotated[
        str, typer.Option("--system-name", metavar="NAME", help="The system, for files that name none.")
    ] = ""
    sheets: Annotated[
        list[str] | None, typer.Option("--sheet", metavar="NAME", help="Read only this sheet. Repeat for several.")
    ] = None
    skip_bad_rows: Annotated[bool, typer.Option("--skip-bad-rows", help="Leave out rows that have problems.")] = False
    outside_images: Annotated[
        bool, typer.Option("--outside-images", help="Allow images from outside a file's own folder.")
    ] = False

    def options(self) -> "ReadOptions":
        from annotator.formats.read.mapping import load_mapping
        from annotator.formats.read.options import ReadOptions

        rubric = None
        if self.rubric:
            from annotator.formats.definitions.rubrics import load_rubric

            rubric = load_rubric(self.rubric)
        return ReadOptions(
            mapping=tuple(map(_pair, self.mapping or ())),
            records=self.records,
            names=_meanings("--column-name", "COLUMN=NAME", self.names),
            values=_meanings("--value", "CELL=MEANING", self.values),
            saved=load_mapping(self.saved) if self.saved else None,
            match=self.match or "",
            samples=self.samples,
            harness_scores=self.harness_scores,
            dates=self.dates or "",
            person_names=tuple(self.person_names or ()),
            dimension=self.dimension_name,
            rubric=rubric,
            encoding=self.encoding,
            annotator=self.annotator,
            judge=self.judge,
            judge_names=tuple(self.judge_names or ()),
            system=self.system_name,
            sheets=tuple(self.sheets or ()),
            skip_bad_rows=self.skip_bad_rows,
            outside_images=self.outside_images,
        )


def _pair(text: str) -> tuple[str, str]:
    from annotator.formats.read.mapping import ROLES

    role, _, column = text.partition("=")
    if role.strip().lower() not in ROLES or not column.strip():
        raise AnnotatorError(
            tr("--map takes FIELD=COLUMN, not “{text}”. The fields are: {fields}.", text=text, fields=", ".join(ROLES))
        )
    return role.strip().lower(), column.strip()


def _meanings(option: str, form: str, texts: list[str] | None) -> tuple[tuple[str, str], ...]:
    for text in texts or ():
        if "=" not in text:
            raise AnnotatorError(tr("{option} takes {form}, not “{text}”.", option=option, form=form, text=text))
    return tuple((key.strip(), meaning.strip()) for key, _, meaning in (text.rpartition("=") for text in texts or ()))


with_file_flags = with_options("flags", FileFlags)


def read_sources(paths: list[Path], flags: FileFlags) -> "Dataset":
    """The sources as one dataset. Notes on how they were read go to standard error."""
    from annotator.workflow.data.sources import load_sources

    dataset = load_sources(paths, None if flags == FileFlags() else flags.options())  # projects need no readers
    for note in dataset.notes:
        warn(note)
    return dataset
