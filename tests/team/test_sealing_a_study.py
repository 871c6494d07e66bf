"""A study that began with format 1, whose packs and keys lie in the open. Its work is a simulated annotator's."""

import hmac
import json
import shutil
import zlib
from pathlib import Path
from types import SimpleNamespace

import pytest

from annotator.domain.draft import Draft
from annotator.errors import AnnotatorError, CodeError
from annotator.formats.exchange.pack import PackReader
from annotator.store.project import Project
from annotator.workflow.annotate.open_pack import work_path
from annotator.workflow.annotate.send_returns import exchange, write_own_return
from annotator.workflow.annotate.session import Session
from annotator.workflow.demo.simulation import SimulatedAnnotator
from annotator.workflow.project.codes import code_of
from annotator.workflow.project.shared_folder import choose_shared_folder
from annotator.workflow.team.merge_returns import accept_waiting, merge, sync
from annotator.workflow.team.pack_needs import needing_packs
from annotator.workflow.team.packs import write_packs
from annotator.workflow.team.waiting import waiting_work
from tests.team.sealed import members_of, write_odd_return, zipped
from tests.team.support import counted, scores, state_of

NAME = "模拟 1"


@pytest.fixture
def study(tmp_path):
    old = shutil.copytree(Path(__file__).parents[1] / "fixtures" / "format-1", tmp_path / "old")
    shared = tmp_path / "shared"
    (own := shared / NAME).mkdir(parents=True)
    (shared / "open-pack").mkdir()
    pack = shutil.copy(old / "pack.annopack", own / f"{NAME}-002-000000.annopack")
    shutil.copy(old / "open.annopack", shared / "open-pack")
    with PackReader(pack) as reader:
        header, work = reader.header, work_path(reader.envelope)
    work.parent.mkdir(parents=True)
    shutil.copy(old / "work.annowork", work)
    with Project.open(old / "project.annoproj") as project, Session.open(pack) as session:
        for side in (project, session.file):
            choose_shared_folder(side, shared)
        yield SimpleNamespace(old=old, shared=shared, own=own, project=project, session=session, header=header)


def seal_packs(study):
    return write_packs(study.project, study.shared).written[0].path


def type_code(study, pack):
    Session.open(pack, code=code_of(study.project, NAME)).close()
    study.session.reload()


def forged_format_1_return(study, change):
    first, second, rest = (study.old / "return.annoreturn").read_bytes().split(b"\n", 2)
    work = json.loads(zlib.decompressobj().decompress(rest))
    change(work["events"])
    signed = b"\n".join([first, second, zlib.compress(json.dumps(work).encode())])
    path = study.own / "planted.annoreturn"
    path.write_bytes(signed + hmac.digest(bytes.fromhex(study.header.key), signed, "sha256"))
    return path


def rescored(events):
    events["bodies"] = [body.replace('"logic":2', '"logic":1') for body in events["bodies"]]


def planted_format_1_pack(study, change=None, **header):
    members = members_of(study.old / "pack.annopack")
    members["header.json"] = json.dumps(json.loads(members["header.json"]) | {"id": "f" * 16, **header})
    if change:
        change((contents := json.loads(members["contents.json"]))["events"])
        members["contents.json"] = json.dumps(contents)
    return zipped(study.own / "zzz.annopack", members)


def test_until_their_sealed_pack_is_written_their_returns_merge_as_before(study):
    assert needing_packs(study.project) == [NAME, ""]
    assert exchange(study.session.file.path).written
    assert (sync(study.project).added["ratings"], waiting_work(study.project)) == (1, [])


def test_a_study_is_sealed_with_nobody_losing_work_or_a_draft(study):
    session, before = study.session, len(counted(study.project))
    draft = session.view(session.current()).draft
    exchange(session.file.path)
    pack = seal_packs(study)
    assert sync(study.project).files[0].waiting == {"ratings": 1, "flags": 1}
    assert exchange(session.file.path).locked == pack
    type_code(study, pack)
    assert (session.count(), session.view(session.current()).draft) == (5, draft)
    session.submit(session.current(), Draft(scores=scores(3)))
    exchange(session.file.path)
    assert (sync(study.project).added["ratings"], waiting_work(study.project)) == (2, [])
    assert len(counted(study.project)) == before + 2
    [returned] = study.shared.rglob("*.annoreturn")
    assert json.loads(returned.read_bytes().split(b"\n")[1])["box"]


def test_their_unsealed_packs_leave_the_folder_wherever_they_lie_and_others_stay(study):
    shutil.copy(study.old / "pack.annopack", study.shared / "copy (conflicted).annopack")
    (stranger := study.own / "notes.annopack").write_bytes(b"something else")
    [new] = write_packs(study.project, study.shared, [NAME]).written
    assert set(study.shared.rglob("*.annopack")) == {new.path, stranger, study.shared / "open-pack" / "open.annopack"}


def test_an_unsealed_pack_that_cannot_be_deleted_is_named(study, monkeypatch):
    unlink = Path.unlink

    def refuse(path, **options):
        if path.suffix == ".annopack":
            raise PermissionError(13, "Permission denied")
        unlink(path, **options)

    monkeypatch.setattr(Path, "unlink", refuse)
    assert "000000.annopack" in write_packs(study.project, study.shared, [NAME]).warnings[-1]


def test_the_old_key_is_no_code_and_seals_no_return(study):
    pack = seal_packs(study)
    with pytest.raises(CodeError):
        Session.open(pack, code=study.header.key)
    type_code(study, pack)
    header = study.session.header.model_copy(update={"key": study.header.key})
    with pytest.raises(AnnotatorError, match="not written from a pack"):
        merge(study.project, [write_odd_return(study.old / "x.annoreturn", header, NAME, b"{}")])


def test_a_format_1_return_with_nothing_new_asks_nothing(study):
    merge(study.project, [study.old / "return.annoreturn"])
    seal_packs(study)
    assert merge(study.project, [study.old / "return.annoreturn"]).warnings == ()
    assert waiting_work(study.project) == []


def test_a_format_1_return_waits_and_the_lead_can_accept_it(study):
    seal_packs(study)
    merge(study.project, [study.old / "return.annoreturn"])
    [waiting] = waiting_work(study.project)
    assert (waiting.sealed, accept_waiting(study.project, waiting.id).added["ratings"]) == (False, 1)


def test_a_format_1_return_forged_with_the_open_key_changes_nothing_even_under_known_ids(study):
    merge(study.project, [study.old / "return.annoreturn"])
    seal_packs(study)
    before = state_of(study.project)
    assert merge(study.project, [forged_format_1_return(study, rescored)]).files[0].waiting["ratings"] == 2
    assert state_of(study.project) == before


def test_once_they_have_typed_their_code_no_unsealed_pack_is_taken(study):
    type_code(study, seal_packs(study))
    planted = planted_format_1_pack(study)
    assert "does not belong" in exchange(study.session.file.path).problems[0]
    with pytest.raises(AnnotatorError, match="does not belong"):
        Session.open(planted)
    Session.open(study.old / "pack.annopack").close()  # a true one leads to their work, as it always did


def test_scores_that_a_planted_pack_brought_do_not_go_out_under_their_code(study):
    def plant(events):
        rescored(events)
        events["writer"][-1] = "forger"
        events["depth"][-1] = 9

    pack = seal_packs(study)
    with PackReader(pack) as reader:
        planted_format_1_pack(study, plant, follows=[reader.envelope.id])
    own = set(study.session.file.events.of(NAME))
    assert exchange(study.session.file.path).locked == pack
    assert {event.writer for event in set(study.session.file.events.of(NAME)) - own} == {"forger"}
    type_code(study, pack)
    assert set(study.session.file.events.of(NAME)) == own


def test_a_forged_first_pack_does_not_keep_them_from_their_true_one(study):
    folder = study.old / "new laptop"
    Session.open(planted_format_1_pack(study, key="0" * 64), folder=folder).close()
    with Session.open(seal_packs(study), folder=folder, code=code_of(study.project, NAME)) as session:
        assert SimulatedAnnotator(lambda task: scores(2)).work(session) == 4
        assert merge(study.project, [write_own_return(session.file, study.own)]).changed
    assert len(list(folder.glob("forged-*.annowork"))) == 1


def test_a_voter_goes_on_from_the_old_open_pack_to_the_new(study):
    with Session.open(study.old / "open.annopack") as voter:
        SimulatedAnnotator(lambda task: "a").work(voter, 1)
        early = write_own_return(voter.file, study.old)
    pack = write_packs(study.project, study.shared).written[1].path
    assert list(pack.parent.iterdir()) == [pack]
    assert merge(study.project, [early]).added["votes"] == 1
    with Session.open(pack) as voter:
        SimulatedAnnotator(lambda task: "a").work(voter)
        assert merge(study.project, [write_own_return(voter.file, study.old)]).added["votes"] == 2
