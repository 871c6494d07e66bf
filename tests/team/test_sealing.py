"""What someone can do who reads and writes the whole shared folder, with no code or with their own."""

import hashlib
import io
import json
import random
import shutil
import zipfile
import zlib
from contextlib import suppress

import pytest

from annotator.domain.codes import FIRST_CODE, CodeIssue
from annotator.domain.content import Item, asked
from annotator.errors import AnnotatorError, CodeError, DamagedFileError
from annotator.formats.exchange.compression import ZSTANDARD
from annotator.formats.exchange.event_table import EventTable
from annotator.formats.exchange.pack_parts import PartWriter, pack_key
from annotator.formats.exchange.returns import ReturnedWork, read_return
from annotator.formats.exchange.sealing import seal, sign, signer_of, unseal
from annotator.workflow.annotate.send_returns import exchange, write_own_return
from annotator.workflow.annotate.session import Session
from annotator.workflow.demo.simulation import SimulatedAnnotator
from annotator.workflow.project.codes import code_of
from annotator.workflow.project.people import code_in_force
from annotator.workflow.project.shared_folder import choose_shared_folder
from annotator.workflow.team.merge_returns import merge, sync
from tests.team.sealed import forged_pack, members_of, parts_of, unpacked, write_odd_return, zipped
from tests.team.support import counted, rate, state_of, truth


@pytest.fixture
def pair(team):
    team.assign("ann", "bob")
    choose_shared_folder(team.project, team.shared)
    return team


def all_that_inflates(data):
    """The bytes, and whatever compressed stream starts anywhere in them."""
    found = [data]
    for start in range(len(data)):
        for window in (15, -15):
            with suppress(zlib.error):
                found.append(zlib.decompressobj(window).decompress(data[start : start + 2000]))
        with suppress(ValueError):
            found.append(ZSTANDARD.unpack(data[start:], 10**7) if data.startswith(b"\x28\xb5", start) else b"")
    return b"".join(found)


def work_of(session):
    events = EventTable.of(session.file.events.of(session.annotator))
    return ReturnedWork(events=events, documents=session.file.document_texts(session.file.document_ids())).to_json()


def sharing(team, name):
    session = team.session(name)
    choose_shared_folder(session.file, team.shared)
    return session


def test_the_folder_shows_no_question_answer_gold_score_or_key(make_team):
    team = make_team(items=2, calibration="starter-en")
    team.assign("ann")
    team.work("ann")
    team.pack()
    session, code = team.session("ann"), code_of(team.project, "ann")
    gold = session.courses["rating"].training.study[0].question.prompt[:20]
    hidden = ["Question ", "Reply ", gold, "correctness", session.header.key, session.rows()[0].id]
    assert [each for each in hidden if each not in unpacked(team.packs["ann"])] == []
    files = sorted(path for path in team.shared.rglob("*") if path.is_file())
    assert [path.suffix for path in files] == [".annopack", ".annopack", ".annoreturn"]
    assert all(path.name.startswith("ann-") for path in files)
    seen = b"".join(str(path).encode() + all_that_inflates(path.read_bytes()) for path in files)
    assert [each for each in (*hidden, code, code.replace("-", "")) if each.encode() in seen] == []


def test_an_image_travels_sealed_and_is_not_named_by_its_digest(team):
    picture = random.Random(0).randbytes(5000)
    sha256 = team.project.add_image(picture)
    team.project.content.put_items([Item(id="src_0000", turns=asked("What is this?"), images=(sha256,))])
    team.assign("ann")
    data = team.packs["ann"].read_bytes()
    assert (picture[:32] in data, sha256.encode() in data) == (False, False)
    assert team.session("ann").file.image(sha256) == picture


def test_a_pack_opens_neither_without_a_code_nor_with_anothers(pair):
    pair.session("bob", "bob's")
    for code in (None, "", code_of(pair.project, "bob")):
        with pytest.raises(CodeError):
            Session.open(pair.packs["ann"], folder=pair.folder / "bob's", code=code)
    assert len(list((pair.folder / "bob's").glob("*.annowork"))) == 1


def test_a_pack_that_is_renamed_into_anothers_subfolder_is_not_taken_as_theirs(pair):
    ann = sharing(pair, "ann")
    before = ann.rows()
    shutil.copy(pair.packs["bob"], pair.shared / "ann" / "ann-009-abcdef.annopack")
    found = exchange(ann.file.path)
    assert (found.new_packs, found.locked, ann.rows()) == (0, None, before)


def test_a_pack_forged_with_ones_own_code_opens_for_nobody_else(pair):
    path = pair.shared / "ann" / "ann-009-ffffff.annopack"
    forged_pack(path, pair.packs["bob"], code_of(pair.project, "bob"), annotator="ann")
    with pytest.raises(CodeError, match="not the code"):
        Session.open(path, folder=pair.folder / "new", code=code_of(pair.project, "ann"))
    found = exchange(sharing(pair, "ann").file.path)
    assert (found.new_packs, found.locked) == (0, None)
    assert "does not belong" in found.problems[0]


@pytest.mark.parametrize("name", ["ann", ""])
def test_after_their_first_pack_not_even_their_own_code_makes_one_that_they_take(pair, name):
    pair.assign(mode="vote", voters="public")
    session, code = pair.session(name), code_of(pair.project, name)
    forged = forged_pack(pair.folder / "forged.annopack", pair.packs[name], code)
    with pytest.raises(AnnotatorError, match="does not belong"):
        Session.open(forged, folder=session.file.path.parent, code=code)
    assert "f" * 16 not in session.file.known_packs


def test_a_new_voter_takes_a_forged_open_pack(team):
    """A limit that the manual states: with no code, nothing vouches for their first pack."""
    team.assign(mode="vote", voters="public")
    with Session.open(forged_pack(team.folder / "forged.annopack", team.packs[""], "")) as voter:
        assert voter.header.seal.signer == signer_of(bytes(32)).hex()


def test_a_pack_that_poses_as_open_cannot_name_an_annotator(pair):
    header, contents = pair.session("bob").header, parts_of(pair.packs["bob"])
    seal = header.seal.model_copy(update={"signer": signer_of(bytes(32)).hex()})
    header = header.model_copy(update={"annotator": "ann", "seal": seal})
    envelope = header.envelope("0" * 16).model_copy(update={"owner": ""})
    with zipfile.ZipFile(path := pair.folder / "x.annopack", "w") as archive:
        archive.writestr("format.json", '{"format": 2}')
        writer = PartWriter(archive, envelope, pack_key("", header.project, ""))
        for member, data in (contents | {"header.json": header.to_json().encode()}).items():
            writer.write(member, [data])
        writer.finish(bytes(32))
    with pytest.raises(DamagedFileError):
        Session.open(path, folder=pair.folder / "new")


@pytest.mark.parametrize("member", ["envelope.json", "header.json", "contents.json", "tasks.jsonl", "signature"])
def test_a_part_that_is_swapped_in_from_their_other_pack_is_damage_and_changes_nothing(pair, member):
    older = members_of(pair.packs["ann"])
    pair.pack()
    mixed = zipped(pair.folder / "x.annopack", members_of(pair.packs["ann"]) | {member: older[member]})
    with pytest.raises(DamagedFileError):
        Session.open(mixed, folder=pair.folder / "new", code=code_of(pair.project, "ann"))
    assert not list((pair.folder / "new").glob("*"))


def test_a_true_pack_that_is_signed_again_by_a_stranger_does_not_open(pair):
    members, seed = members_of(pair.packs["ann"]), bytes(32)
    envelope = json.loads(members["envelope.json"]) | {"signer": signer_of(seed).hex()}
    members["envelope.json"] = json.dumps(envelope).encode()
    digests = {name: hashlib.sha256(data).hexdigest() for name, data in members.items()}
    members["signature"] = sign(seed, json.dumps(digests).encode())
    with pytest.raises(DamagedFileError):
        Session.open(zipped(pair.folder / "x.annopack", members), code=code_of(pair.project, "ann"))


def test_a_stream_that_is_cut_reordered_or_extended_does_not_open():
    key, pieces = bytes(32), [b"one", b"two"]
    start, first, second, end = seal(key, b"here", pieces, ZSTANDARD)

    def opened(*parts, context=b"here"):
        return list(unseal(key, context, io.BytesIO(b"".join(parts)).read, ZSTANDARD, 1000, 1000))

    assert opened(start, first, second, end) == pieces
    for parts in ([], [start], [start, first, second], [start, second, first, end], [start, first, second, end, b"x"]):
        with pytest.raises(ValueError, match=r"altered|follows"):
            opened(*parts)
    with pytest.raises(ValueError, match="altered"):
        opened(start, first, second, end, context=b"there")


def test_an_old_pack_that_is_put_back_takes_nothing_back(team):
    team.assign("ann", categories=["Law"])
    old = team.packs["ann"].read_bytes()
    team.assign("ann", categories=["Maths"])
    ann = sharing(team, "ann")
    (team.shared / "ann" / "ann-009-abcdef.annopack").write_bytes(old)
    assert (exchange(ann.file.path).new_packs, ann.file.header, len(ann.rows())) == (0, ann.header, 18)


def test_a_return_counts_for_its_writer_wherever_it_lies_and_whatever_it_is_called(pair):
    rate(bob := pair.session("bob"), 1)
    write_own_return(bob.file, pair.shared / "bob").rename(pair.shared / "ann" / "ann-20270101.annoreturn")
    assert [each.annotator for each in sync(pair.project).files] == ["bob"]
    assert list(counted(pair.project)["annotator"]) == ["bob"]


def test_an_old_return_that_is_put_back_undoes_no_edit(pair):
    id = rate(ann := pair.session("ann"), 1)
    old = write_own_return(ann.file, pair.shared / "ann").read_bytes()
    rate(ann, 3, id)
    write_own_return(ann.file, pair.shared / "ann")
    sync(pair.project)
    (pair.shared / "ann" / "zzz.annoreturn").write_bytes(old)
    assert not sync(pair.project).changed
    assert list(counted(pair.project)["score"]) == [3]


@pytest.mark.parametrize("planted", ["nothing", "noise", "an older one"])
def test_a_return_that_is_deleted_or_replaced_is_written_again(pair, planted):
    rate(ann := sharing(pair, "ann"), 1)
    older = exchange(ann.file.path).written.read_bytes()
    rate(ann, 2)
    path = exchange(ann.file.path).written
    path.unlink()
    if planted != "nothing":
        path.write_bytes(b"noise" if planted == "noise" else older)
    assert exchange(ann.file.path).written
    assert (sync(pair.project).added["ratings"], exchange(ann.file.path).written) == (2, None)


@pytest.mark.parametrize("name", ["ann", "nobody", "voter-00000000"])
@pytest.mark.parametrize("sealed", [True, False])
def test_ones_own_key_makes_no_return_for_anyone_else(pair, name, sealed):
    rate(bob := pair.session("bob"), 1)
    header = bob.header if sealed else bob.header.model_copy(update={"seal": None})
    before = state_of(pair.project)
    write_odd_return(pair.shared / "ann" / "x.annoreturn", header, name, work_of(bob).encode())
    assert f"not written from a pack for {name}" in sync(pair.project).refused[0]
    assert (state_of(pair.project), pair.project.waiting.by_source()) == (before, {})


def test_a_return_cannot_make_up_a_newer_code(pair):
    rate(ann := pair.session("ann"), 1)
    seal = ann.header.seal.model_copy(update={"code": CodeIssue(number=2**50, salt="ff")})
    header = ann.header.model_copy(update={"seal": seal})
    with pytest.raises(AnnotatorError, match="not written from a pack for ann"):
        merge(pair.project, [write_odd_return(pair.folder / "x.annoreturn", header, "ann", work_of(ann).encode())])
    assert code_in_force(pair.project, "ann") == FIRST_CODE


def test_a_return_cannot_carry_a_record_of_a_code(pair):
    ann = pair.session("ann")
    ann.file.events.append("ann", "ff", CodeIssue(number=2**50, salt="ff"))
    rows = ann.file.events.of("ann")
    columns = {name: [getattr(row, name) for row in rows] for name in rows[0]._fields[1:]}
    work = {"events": columns | {"body": list(range(len(rows))), "bodies": columns["body"]}}
    with pytest.raises(AnnotatorError, match="annotators do not write"):
        merge(
            pair.project, [write_odd_return(pair.folder / "x.annoreturn", ann.header, "ann", json.dumps(work).encode())]
        )


def test_every_changed_byte_of_a_return_has_it_refused_whole(pair):
    rate(ann := pair.session("ann"), 1)
    path, before = write_own_return(ann.file, pair.folder / "mail"), state_of(pair.project)
    data = path.read_bytes()
    for at in [*range(80), *range(80, len(data), 37), *range(len(data) - 24, len(data))]:
        path.write_bytes(data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :])
        with pytest.raises(AnnotatorError):
            merge(pair.project, [path])
    assert state_of(pair.project) == before


def test_an_open_pack_needs_no_code_and_its_returns_show_neither_votes_nor_voter(team):
    team.assign(mode="vote", voters="public")
    with Session.open(team.packs[""], folder=team.folder / "kiosk") as voter:
        votes = SimulatedAnnotator(truth).work(voter)
        path = write_own_return(voter.file, team.shared)
        seen = path.name.encode() + all_that_inflates(path.read_bytes())
        assert [each for each in (voter.annotator, "verdict", voter.rows()[0].id) if each.encode() in seen] == []
        # Another voter holds every key that the first one did.
        for seed in map(bytes.fromhex, (voter.header.key, voter.header.seal.recipient)):
            with pytest.raises(AnnotatorError, match="damaged"):
                read_return(path, voter.header.project, seed, lambda _: bytes.fromhex(voter.header.key))
    assert merge(team.project, [path]).added["votes"] == votes > 0
