import json
from collections import Counter

import pytest

from annotator.domain.content import Answer, Item, Turn, asked
from annotator.errors import AnnotatorError
from annotator.formats.exchange.pack import PackReader
from annotator.store.backups import backups_of
from annotator.workflow.annotate.send_returns import write_returns
from annotator.workflow.demo.simulation import SimulatedAnnotator
from annotator.workflow.disputes.actions import decide, send_back
from annotator.workflow.project.dataset import project_dataset
from annotator.workflow.project.decisions import set_hidden_gold
from annotator.workflow.project.ledger import ledger
from annotator.workflow.project.settings import change_settings
from annotator.workflow.team.masking import project_masker, self_naming, set_system_names
from annotator.workflow.team.merge_returns import merge
from annotator.workflow.team.pack_needs import needing_packs
from annotator.workflow.team.packs import write_packs
from annotator.workflow.team.workload import extend_assignments
from tests.team.sealed import code_for, parts_of, unpacked
from tests.team.support import SYSTEMS, Draft, add_answers, rate, responses_of, scores, true_scores, truth


def tasks_in(pack):
    with PackReader(pack) as reader:
        reader.unlock(code_for(pack))
        return list(reader.tasks())


@pytest.fixture
def checked(make_team):
    team = make_team(items=30, gold_rate=0.1, repeat_rate=0.1)
    team.gold = list(team.project.content.answers().items())[::10]
    for key, answer in team.gold:
        set_hidden_gold(team.project, key, true_scores(answer.text), reason="A secret reason")
    team.assign("ann", "bob", overlap=1, name="Secret batch")
    return team


def test_a_pack_holds_no_system_source_id_batch_or_other_persons_work(checked):
    checked.work("bob")
    checked.pack()
    text = unpacked(checked.packs["ann"])
    secrets = [*SYSTEMS, "src_", "ecret", "bob", "study", "gold", '"repeat', *checked.project.content.keys()]
    assert [each for each in secrets if each in text] == []
    assert checked.project.required_note("secret") not in text


def test_checks_come_at_the_set_rates_and_look_like_every_other_task(checked):
    [assignments] = ledger(checked.project).assignments.values()
    own = assignments["ann"]
    lines = list(map(json.loads, parts_of(checked.packs["ann"])["tasks.jsonl"].splitlines()))
    assert (len(own.gold), len(own.repeats), len(lines)) == (4, 4, len(own.units) + 8)
    assert len({tuple(line) for line in lines}) == 1
    alone = [size for size in Counter(line["run"] for line in lines).values() if size == 1]
    assert len(alone) >= 8


def test_gold_goes_first_to_someone_who_has_other_answers_to_its_question(make_team):
    team = make_team(items=40, gold_rate=0.1)
    for key in list(team.project.content.index())[::3]:
        set_hidden_gold(team.project, key, scores(2))
    team.assign("ann", "bob", "cy", "di", overlap=1)
    book = ledger(team.project)
    for own in next(iter(book.assignments.values())).values():
        assert own.gold
        assert {book.row(unit).item for unit in own.gold} <= {book.row(unit).item for unit in own.units}


def test_an_answer_with_feedback_is_never_chosen_for_a_repeat(team):
    team.assign("ann", overlap=1)
    team.work("ann")
    for unit in team.project.content.index():
        decide(team.project, unit, scores(2))
    change_settings(team.project, repeat_rate=0.5)
    [batch] = ledger(team.project).batches
    add_answers(team.project, 1, start=50)
    extend_assignments(team.project, batch, {"ann": (new := list(team.project.content.index())[-3:])})
    team.pack()
    assert set(ledger(team.project).assignments[batch]["ann"].repeats) <= set(new)


def test_order_and_ids_differ_by_person_and_answers_to_a_question_come_together(make_team):
    team = make_team(items=12)
    team.assign("ann", "bob")
    first, second = (tasks_in(team.packs[name]) for name in ("ann", "bob"))
    in_source = [(answer.output,) for answer in team.project.content.answers().values()]
    assert in_source != [task.answers for task in first] != [task.answers for task in second]
    assert not {task.id for task in first} & {task.id for task in second}
    assert all(len({task.question.prompt for task in first[start : start + 3]}) == 1 for start in range(0, 36, 3))


def test_an_original_is_locked_and_hidden_once_its_repeat_appears(checked):
    session, seen = checked.session("ann"), {}
    while (view := session.visit(session.next_open())).task.answers not in seen:
        seen[view.task.answers] = rate(session, 2, view.row.id)
    original = session.view(seen[view.task.answers])
    assert original.row.locked
    assert (original.draft.scores, original.response, view.draft.scores) == ({}, None, {})
    with pytest.raises(AnnotatorError, match="locked"):
        rate(session, 3, original.row.id)


def test_an_original_that_is_sent_back_shows_no_earlier_scores_while_its_repeat_is_open(checked):
    session, seen = checked.session("ann"), {}
    while (view := session.visit(session.next_open())).task.answers not in seen:
        seen[view.task.answers] = rate(session, 2, view.row.id)
    checked.send(session)
    original = seen[view.task.answers]
    ordinary = next(id for id in seen.values() if id != original and not session.file.tasks.has_twin_to_do(id))
    for each in responses_of(checked.project):
        if each.event.subject in (original, ordinary):
            send_back(checked.project, each.unit, "Again")
    checked.pack()
    session = checked.session("ann")
    assert (session.view(original).response, session.view(original).draft.scores) == (None, {})
    assert session.view(ordinary).draft.scores == scores(2)
    rate(session, 3, original)
    session.visit(view.row.id)
    assert session.view(original).row.locked


def test_locks_are_back_on_a_replacement_laptop(checked):
    checked.work("ann")
    checked.pack()
    assert sum(row.locked for row in checked.session("ann", "new laptop").file.tasks.rows()) == 4


def test_no_check_counts_toward_a_systems_score(checked):
    checked.work("ann", "bob")
    dataset = project_dataset(checked.project)
    ratings = dataset.ratings[dataset.ratings["dimension"] == "logic"]
    assert Counter(ratings["left_out"]) == {"": 81, "hidden_gold": 8, "hidden_repeat": 8}
    assert not ratings[ratings["left_out"] == ""].duplicated(["item", "system"]).any()
    assert len(dataset.decided_scores) == 9 * 5


def test_feedback_is_withheld_while_a_repeat_is_to_come(checked):
    checked.work("ann", limit=1)
    [assignments] = ledger(checked.project).assignments.values()
    session = checked.session("ann")
    repeated = assignments["ann"].repeats[0]
    text = checked.project.content.answer(repeated).text
    rate(session, 1, next(task.id for task in tasks_in(checked.packs["ann"]) if task.answers[0].text == text))
    checked.send(session)
    decide(checked.project, repeated, scores(3), reason="Do not tell yet")
    checked.pack()
    assert "Do not tell yet" not in unpacked(checked.packs["ann"])


def test_the_leads_notes_never_name_a_system(team):
    team.assign("ann", "bob")
    team.work("ann")
    unit = responses_of(team.project)[0].unit
    send_back(team.project, unit, "borealislm is wrong here")
    decide(team.project, unit, scores(1), reason="Unlike Cormorant-7.")
    team.pack()
    text = unpacked(team.packs["ann"])
    assert "[model] is wrong here" in text
    assert "Unlike [model]." in text


@pytest.mark.parametrize(
    ("system", "prompt", "text", "masked"),
    [
        ("chatglm-6b", "Who are you?", "I am ChatGLM, or ChatGLM2-6B.", "I am [model], or [model]."),
        ("newbing", "你好", "您好，这是必应。我是Bing。", "您好，这是[model]。我是[model]。"),
        ("newbing", "Fix my tap", "Call a plumbing firm. Bingo!", "Call a plumbing firm. Bingo!"),
        ("gpt4", "Who runs OpenAI?", "OpenAI made me, ChatGPT.", "OpenAI made me, [model]."),
        ("moss", "Compare them", "Claude Monet and ChatGPT.", "Claude Monet and ChatGPT."),
        (
            "tiangong",
            "你好",
            "您的提问中包含天工不支持的信息。真是巧夺天工。",
            "您的提问中包含[model]不支持的信息。真是巧夺天工。",
        ),
        ("Xunfei-Xinhuo", "你好", "抱歉，星火暂时无法支持。", "抱歉，[model]暂时无法支持。"),
        ("newbing", "ResNet?", "我认为很好。它由微软研究院提出。", "我认为很好。它由微软研究院提出。"),
        ("claude", "Name one", "Claude Lévi-Strauss. I am Claude.", "Claude Lévi-Strauss. I am [model]."),
        ("moss-mars", "What grows there?", "Ferns and moss.", "Ferns and moss."),
        ("A", "Pick one", "A is a good choice.", "A is a good choice."),
    ],
)
def test_masking_hides_only_a_systems_own_names(team, system, prompt, text, masked):
    item, answer = Item(id="x", turns=asked(prompt)), Answer(item="x", system=system, text=text)
    with team.project.transaction():
        team.project.content.put_items([item])
        team.project.content.put_answers([answer])
    assert project_masker(team.project, active=True).shown_together(item, [answer])[1][0].text == masked
    assert len(self_naming(team.project)) == (text != masked)


def test_the_lead_is_warned_until_masking_is_on_and_can_edit_the_names(team):
    turns = (*asked("Hi"), Turn(role="assistant", text="小北 here."), *asked("Go on"))
    with team.project.transaction():
        team.project.content.put_answers([Answer(item="src_0000", system=SYSTEMS[1], text="我是小北", turns=turns)])
    set_system_names(team.project, SYSTEMS[1], ["小北"])
    change_settings(team.project, mask_names=False)
    team.assign("ann")
    assert "我是小北" in write_packs(team.project, team.shared).warnings[0]
    change_settings(team.project, mask_names=True)
    assert needing_packs(team.project) == ["ann"]
    packs = write_packs(team.project, team.shared)
    assert packs.warnings == ()
    assert "小北" not in unpacked(packs.written[0].path)


def test_awkward_names_get_safe_folders_of_their_own(team):
    names = ["Li", "../x", "CON", "张伟", "li", "a/b", "a\\b", ".", "open-pack", "nul.txt", "长" * 60, "Ann."]
    team.assign(*names, overlap=1)
    folders = [team.packs[name].parent for name in names]
    assert {folder.parent for folder in folders} == {team.shared}
    assert len({folder.name.casefold() for folder in folders}) == len(names)
    assert [folder.name for folder in folders if folder.name in names] == ["Li", "张伟"]
    assert not any(folder.name.partition(".")[0].casefold() in ("con", "nul") for folder in folders)
    assert {each.annotator for each in team.work(*names).files} == set(names)


def test_writing_packs_makes_a_backup(team):
    before = backups_of(team.project.path)
    team.assign("ann")
    assert len(backups_of(team.project.path)) == len(before) + 1


def test_an_older_pack_opened_after_a_newer_changes_nothing(team):
    team.assign("ann", categories=["Law"])
    older = team.packs["ann"]
    team.assign("ann", categories=["Maths"])
    session = team.session("ann")
    session.save_draft(id := session.next_open(), Draft(scores={"logic": 2}))
    team.packs["ann"] = older
    again = team.session("ann")
    assert (again.count(), again.view(id).draft.scores) == (18, {"logic": 2})


def test_sides_are_shuffled_for_each_voter_and_recorded(make_team):
    team = make_team(items=12)
    team.assign("ann", "bob", mode="vote")
    team.work("ann", "bob")
    votes = project_dataset(team.project).votes
    left = votes.assign(pair=votes[["system_a", "system_b"]].apply(frozenset, axis=1), won=votes["system_a"])
    left["won"] = left["won"].where(left["verdict"] == "a", left["system_b"])
    groups = left.groupby(["item", "pair"])
    assert len(votes) == 72
    assert set(groups["system_a"].nunique()) == {1, 2}
    assert set(groups["won"].nunique()) == {1}


def test_crowd_voters_read_the_reward_rule_and_take_no_trial(make_team):
    team = make_team(calibration="starter-en", reward={"rate": 0.2, "currency": "CNY"})
    team.assign("crowd 1", mode="vote", voters="crowd")
    session = team.session("crowd 1")
    assert (session.step, session.notices[0].about.rate) == ("notice", 0.2)
    session.mark_read(session.notices[0])
    assert session.step == "work"


def test_each_copy_of_an_open_pack_and_each_guest_is_a_voter_with_a_sample_of_their_own(make_team):
    team = make_team(items=20)
    team.assign(mode="vote", voters="public", votes_each=6)
    sessions = [team.session(""), team.session("", as_guest=True), team.session("", "elsewhere")]
    assert len({each.annotator for each in sessions}) == 3
    assert len({frozenset(row.id for row in each.file.tasks.rows()) for each in sessions}) == 3
    assert team.session("").annotator == sessions[0].annotator
    for session, limit in zip(sessions[:2], (None, 2), strict=True):
        SimulatedAnnotator(truth).work(session, limit)
    merge(team.project, write_returns(team.packs[""], team.folder / "mail", team.folder / "laptop"))
    votes = project_dataset(team.project).votes
    assert Counter(zip(votes["source"], votes["left_out"], strict=True)) == {
        ("public", ""): 6,
        ("public", "few_votes"): 2,
    }
