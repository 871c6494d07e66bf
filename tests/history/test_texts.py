"""A label belongs to the text that its rater was given."""

import hashlib
from dataclasses import replace
from functools import partial

import pytest
from pydantic import TypeAdapter

from annotator.domain.base import content_id
from annotator.domain.content import Answer, Item, asked
from annotator.domain.draft import Draft
from annotator.domain.events import LEAD
from annotator.domain.transcript import Output
from annotator.domain.versions import NO_TEXT, AnswerVersion, Change
from annotator.domain.work import OutsideWork
from annotator.errors import AnnotatorError, DamagedFileError, InputError
from annotator.formats.read.options import ReadOptions
from annotator.store.project import OutsideRow
from annotator.workflow.agreement.merged_labels import merged_labels
from annotator.workflow.data.editing import Wording, earlier_texts, edit_texts
from annotator.workflow.disputes.actions import decide, send_back_other_text
from annotator.workflow.disputes.queue import work_on_other_text
from annotator.workflow.export.report.facts import gather
from annotator.workflow.history.undo import undo_last
from annotator.workflow.project.dataset import project_dataset
from annotator.workflow.team.conflicts import conflicts, settle
from annotator.workflow.team.merge_returns import merge
from annotator.workflow.team.pack_needs import needing_packs
from tests.history.support import answer_text, labels, reasons, take
from tests.team.support import rate, scores, state_of


def capital(answer, question="Capital of France?"):
    return [["item", "system", "prompt", "answer"], ["q", "s", question, answer]]


def edit(project, change: Change | None, **parts):
    return edit_texts(project, "q", project.content.key_of("q", "s"), Wording(**parts), change)


@pytest.fixture
def lyon(bare):
    take(bare.project, capital("Lyon"))
    return bare


@pytest.fixture
def scored(lyon):
    lyon.assign("ann", overlap=1)
    rate(session := lyon.session("ann"), 1)
    lyon.send(session)
    return lyon


def test_work_on_text_that_this_copy_does_not_hold_is_kept_and_does_not_count(lyon):
    copy = lyon.copy()
    take(copy, capital("Paris"))
    lyon.assign("ann", overlap=1)
    rate(session := lyon.session("ann"), 1)
    merge(copy, [lyon.returned(session)])
    assert (labels(copy), reasons(copy)) == ({}, {"other_text"})
    with pytest.raises(InputError, match="has ratings or is assigned"):
        take(copy, capital("Nice"))
    take(copy, capital("Lyon"), ReadOptions(change="meaning"))
    assert labels(copy) == {("q", "s"): 1}


def test_two_texts_for_one_answer_are_one_conflict_and_the_copies_converge(bare):
    ours, theirs = bare.project, bare.copy()
    take(ours, capital("Lyon"))
    take(theirs, capital("Paris"))
    assert merge(ours, [theirs.path]).conflicts == merge(theirs, [ours.path]).conflicts == 1
    assert state_of(ours) == state_of(theirs)
    [conflict] = conflicts(ours)
    assert {each.text for each in conflict.choices} == {"Lyon", "Paris"}
    loser = next(each for each in conflict.choices if not each.in_force)
    settle(ours, conflict.id, loser.id)
    assert merge(theirs, [ours.path]).conflicts == 0
    assert answer_text(ours) == answer_text(theirs) == loser.text


def test_copies_that_import_the_same_text_do_not_conflict_and_text_wins_over_none(bare):
    ours, theirs, scores_only = bare.project, bare.copy(), bare.copy("third")
    for project in (ours, theirs):
        take(project, capital("Paris"))
    take(scores_only, [["item", "system", "annotator", "logic"], ["q", "s", "bo", 3]])
    assert merge(ours, [theirs.path, scores_only.path]).conflicts == 0
    assert (answer_text(ours), labels(ours)) == ("Paris", {("q", "s"): 3})


@pytest.mark.parametrize("part", ["question", "reference", "category", "answer"])
def test_wording_keeps_the_work_and_meaning_sets_it_aside(scored, part):
    project = scored.project
    with pytest.raises(AnnotatorError, match="rated or assigned"):
        edit(project, None, **{part: "One"})
    edit(project, "wording", **{part: "One"})
    assert (labels(project), needing_packs(project)) == ({("q", "s"): 1}, ["ann"])
    edit(project, "meaning", **{part: "Two"})
    assert (labels(project), reasons(project)) == ({}, {"other_text"})
    shown = [
        (getattr(each.wording, part), each.in_force) for each in earlier_texts(project, "q", project.content.keys()[0])
    ]
    assert shown[:2] == [("Two", True), ("One", False)]
    undo_last(project)
    assert labels(project) == {("q", "s"): 1}


def test_importing_again_changes_text_in_use_only_when_told_how(scored):
    project = scored.project
    with pytest.raises(InputError) as refused:
        take(project, capital("Lyon."))
    assert [remedy.settings[0].value for remedy in refused.value.problems[0].remedies] == ["wording", "meaning"]
    take(project, capital("Lyon.", "The capital of France?"), ReadOptions(change="wording"))
    assert labels(project) == {("q", "s"): 1}
    done = take(project, capital("Paris", "The capital of France?"), ReadOptions(change="meaning"))
    assert (labels(project), "no longer counts" in done.check()[0]) == ({}, True)


def test_work_that_is_sent_back_counts_on_the_new_text_even_with_the_same_scores(scored):
    edit(scored.project, "meaning", answer="Paris")
    assert send_back_other_text(scored.project, "Changed") == 1
    assert work_on_other_text(scored.project) == []
    scored.pack()
    session = scored.session("ann")
    assert session.view(session.next_open()).task.answers[0].text == "Paris"
    rate(session, 1)
    scored.send(session)
    assert labels(scored.project) == {("q", "s"): 1}


def test_a_score_names_the_text_on_screen_though_a_newer_pack_arrived_meanwhile(lyon):
    lyon.assign("ann", overlap=1)
    session = lyon.session("ann")
    session.visit(id := session.next_open())
    edit(lyon.project, "meaning", answer="Paris")
    lyon.pack()
    lyon.session("ann")
    session.reload()
    session.submit(id, Draft(scores=scores(1)))
    lyon.send(session)
    assert reasons(lyon.project) == {"other_text"}


def test_the_leads_own_decision_falls_with_the_text(scored):
    decide(scored.project, scored.project.content.keys()[0], scores(2))
    edit(scored.project, "wording", answer="Lyon.")
    assert len(project_dataset(scored.project).decided_scores) == 5
    edit(scored.project, "meaning", answer="Paris")
    assert project_dataset(scored.project).decided_scores.empty


def test_one_pack_scored_on_two_computers_is_unresolved_where_they_differ(lyon):
    lyon.assign("ann", overlap=1)
    for machine, logic in (("laptop", 1), ("desktop", 3)):
        session = lyon.session("ann", machine)
        session.submit(session.next_open(), Draft(scores=scores(2) | {"logic": logic}))
        lyon.send(session)
    rows = merged_labels(project_dataset(lyon.project)).rows
    assert list(rows.loc[rows["unresolved"], "dimension"]) == ["logic"]
    assert gather(lyon.project, "median", pseudonymize=False).labels["unresolved"].sum() == 1
    [conflict] = conflicts(lyon.project)
    settle(lyon.project, conflict.id, conflict.choices[0].id)
    assert not merged_labels(project_dataset(lyon.project)).rows["unresolved"].any()


def test_a_digest_depends_on_the_text_and_the_secret_alone(bare, team):
    digest = bare.project.content.texts.digest
    plain = Answer(item="q", system="s", text='巴黎 "x"')
    brief = '{"text":"巴黎 \\"x\\""}'.encode()
    key = bare.project.blinding.derive("texts")
    assert digest(plain) == hashlib.blake2b(brief, key=key, digest_size=8, person=b"Answer").hexdigest()
    assert digest(plain) == digest(replace(plain, item="r", system="t"))
    assert digest(plain) != team.project.content.texts.digest(plain)
    assert len({digest(replace(plain, text=text)) for text in ("", None, " ")}) == 3


def test_the_short_cuts_for_plain_answers_write_what_the_models_do(bare):
    project, odd = bare.project, "".join(map(chr, range(1, 0x100))) + "%s %b\u2028😀"
    plain = Answer(item=odd, system=odd, text=odd)
    with project.transaction():
        project.content.put_items([Item(id=odd, turns=asked(odd))])
        project.content.put_answers([plain])
    written = partial(TypeAdapter(Answer).dump_json, plain, exclude={"item", "system"})
    key = project.blinding.derive("texts")
    digest = hashlib.blake2b(written(exclude_defaults=True), key=key, digest_size=8, person=b"Answer").hexdigest()
    assert project.content.texts.bodies([digest]) == {digest: written().decode()}
    [event] = project.events.heads(AnswerVersion.kind, LEAD, content_id(odd, odd))
    assert event.body == AnswerVersion(digest=digest, same_meaning=(NO_TEXT,), item=odd, system=odd).to_json()


def test_answers_that_differ_in_one_thing_are_each_read_back_as_they_were(bare):
    differences = [{}, {"text": ""}, {"text": None}, {"turns": asked("How?")}, {"passages": ()}, {"tools": ()}]
    differences.append({"steps": Output.written("<think>Hm.</think>So.").steps})
    answers = [Answer(**{"item": "q", "system": f"s{n}", "text": "So."} | each) for n, each in enumerate(differences)]
    content = bare.project.content
    with bare.project.transaction():
        content.put_items([Item(id="q", turns=asked("Why?"))])
        content.put_answers(answers)
    assert list(content.answers().values()) == answers
    assert len(set(content.texts.digests_of(answers))) == len(answers)


@pytest.mark.parametrize("body", ['{"text":5}', '{"text":"So.","more":1}', '{"text":"So.","steps":[3]}', "[]"])
def test_a_stored_text_that_is_no_answer_is_damage(lyon, body):
    lyon.project.db.execute("UPDATE texts SET body = ? WHERE digest IN (SELECT digest FROM answers)", (body,))
    with pytest.raises(DamagedFileError):
        lyon.project.content.answers()


def test_a_judge_is_asked_again_once_the_meaning_changes(lyon):
    project = lyon.project
    project.add_outside([OutsideRow("judge", project.content.keys()[0], OutsideWork(scores=scores(1), judge=True))])
    edit(project, "wording", answer="Lyon.")
    assert len(project.outside("judge")) == 1
    edit(project, "meaning", answer="Paris")
    assert (project.outside("judge"), reasons(project)) == ({}, {"other_text"})
