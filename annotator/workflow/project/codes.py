"""Each person's code, and the keys that go with it. All derive from the project's secret, and none from another."""

import secrets
import time

from annotator.domain.base import content_id
from annotator.domain.codes import FIRST_CODE, CodeIssue, spell_code
from annotator.domain.pack import Seal
from annotator.formats.exchange.pack_parts import lock_of, pack_key
from annotator.formats.exchange.sealing import recipient_of, signer_of
from annotator.store.blinding import PUBLIC
from annotator.store.events import Entry
from annotator.store.project import Project
from annotator.workflow.project.people import code_in_force, known_person


def code_of(project: Project, name: str) -> str:
    """An open pack has none."""
    if name == PUBLIC:
        return ""
    known_person(project, name)
    return _code_for_key(project, project.people.key(name))


def _code_for_key(project: Project, key: str) -> str:
    issue = code_in_force(project, key) or FIRST_CODE
    return spell_code(project.blinding.derive("code", key, str(issue.number), issue.salt))


def locks_in_force(project: Project, name: str) -> dict[str, str]:
    """By the owner that a pack's envelope names. Two people who were joined may have packs out under both keys."""
    if name == PUBLIC:
        codes = {"": ""}
    else:
        codes = {content_id(key): _code_for_key(project, key) for key in project.people.keys(name)}
    return {owner: lock_of(pack_key(code, project.blinding.project_id, owner)) for owner, code in codes.items()}


def note_sealed(project: Project, name: str) -> None:
    """From now on, new work in their unsealed returns waits for the lead."""
    for key in project.people.keys(name):
        note_code(project, key, code_in_force(project, key) or FIRST_CODE)


def renew_code(project: Project, name: str) -> str:
    """Revoke their code, and give the new one."""
    known_person(project, name)
    with project.transaction():
        for key in project.people.keys(name):
            # By the clock, so that it also outranks a code that only another copy of the project knows of.
            number = max((code_in_force(project, key) or FIRST_CODE).number + 1, int(time.time()))
            note_code(project, key, CodeIssue(number=number, salt=secrets.token_hex(16)))
    project.try_back_up()
    return code_of(project, name)


def note_code(project: Project, key: str, issue: CodeIssue) -> None:
    if key != PUBLIC:
        project.events.append_for_good(CodeIssue.kind, key, [Entry(issue.salt, issue.to_json(), 0)])


def carry_codes(source: Project, target: Project) -> None:
    """Keep every revocation when `target` takes the place of `source`, as in a restore."""
    for event in source.events.winners(CodeIssue.kind):
        note_code(target, event.actor, CodeIssue.model_validate_json(event.body))


def seal_for(project: Project, name: str) -> Seal:
    key = project.people.key(name)
    return Seal(
        code=code_in_force(project, key) or FIRST_CODE,
        signer=signer_of(signing_seed(project)).hex(),
        recipient=recipient_of(receiving_seed(project)).hex(),
        succeeds=content_id(return_key(project, key, None).hex()),
    )


def return_key(project: Project, key: str, issue: CodeIssue | None) -> bytes:
    """What proves that a return is theirs. With no code, it is the key that their format 1 packs held in the open."""
    if issue is None:
        return project.blinding.derive("return", key)
    return project.blinding.derive("sealed return", key, str(issue.number), issue.salt)


def signing_seed(project: Project) -> bytes:
    return project.blinding.derive("sign packs")


def receiving_seed(project: Project) -> bytes:
    return project.blinding.derive("receive returns")
