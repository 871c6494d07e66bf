"""Codes as the lead sends them out."""

from collections.abc import Iterable
from dataclasses import dataclass

from annotator.i18n import tr
from annotator.store.blinding import PUBLIC
from annotator.store.project import Project
from annotator.workflow.project.codes import code_of
from annotator.workflow.project.people import code_in_force


@dataclass(frozen=True)
class PersonalCode:
    name: str
    code: str
    message: str


def codes_of(project: Project, names: Iterable[str]) -> list[PersonalCode]:
    message = tr(
        "Hello {name}, here is your code for Annotator:\n\n{code}\n\n"
        "Open your pack and type the code when you are asked for it. You need it once on each computer. "
        "Keep it to yourself, and do not save it in the shared folder."
    )
    codes = {name: code_of(project, name) for name in names}
    return [PersonalCode(name, code, message.format(name=name, code=code)) for name, code in codes.items()]


def new_to_codes(project: Project, names: Iterable[str]) -> list[str]:
    """Those whose next pack is their first sealed one."""
    return [name for name in names if name != PUBLIC and code_in_force(project, project.people.key(name)) is None]
