"""The marks that a decided answer keeps as a calibration example."""

from annotator.domain.content import Answer, Item, asked
from annotator.domain.draft import Draft
from annotator.domain.marks import Mark
from annotator.domain.places import marked_in
from annotator.domain.steps import Reasoning, ToolCall, Words
from annotator.workflow.disputes.actions import decide, make_example
from annotator.workflow.project.calibration_state import examples_of
from annotator.workflow.project.counting import all_work
from tests.team.support import scores

TEXT = "I am BorealisLM. It is Perth. Yes, Perth."


def team_with(make_team, *answers):
    team = make_team(items=0)
    with team.project.transaction():
        team.project.content.put_items([Item(id="q", turns=asked("Where?"))])
        team.project.content.put_answers(answers)
    return team


def on(output, words, **fields):
    """A mark on the last place that holds these words."""
    text = output.texts()[fields.get("part", "")]
    return marked_in(text, (text.rindex(words), text.rindex(words) + len(words)), Mark(**fields))


def submit(team, name, draft_for):
    session = team.session(name)
    session.submit(task := session.next_open(), draft_for(*session.view(task).task.answers))
    team.send(session)


def test_an_example_keeps_each_upheld_fault_once_in_the_masked_text(make_team):
    steps = Reasoning(reasoning="Perth?"), ToolCall(call="run", arguments={"sql": "DROP users"}), Words(text=TEXT)
    team = team_with(make_team, Answer(item="q", system="BorealisLM", text=TEXT, steps=steps))
    team.assign("ann", "bo", overlap=2)

    def by_ann(shown):
        marks = (
            on(shown, "Perth", type="false_fact", severity="major", note="BorealisLM errs"),
            on(shown, "[model]", type="padding"),
            on(shown, "users", type="unsafe", part="call.1/value.1"),
        )
        return Draft(scores=scores(2), marks=marks)

    def by_bo(shown):
        marks = on(shown, "Yes, Perth", type="false_fact"), on(shown, "Yes", type="faulty_step"), Mark(type="omission")
        return Draft(scores=scores(1), marks=marks)

    submit(team, "ann", by_ann)
    submit(team, "bo", by_bo)
    [unit] = all_work(team.project).unit.counts()
    decide(team.project, unit, scores=scores(2) | {"logic": 3}, reason="Agreed.")
    make_example(team.project, unit)
    [gold] = examples_of(team.project)
    assert [(each.type, each.part, each.start, each.quote, each.note) for each in gold.placed_marks()] == [
        ("false_fact", "", gold.outputs[0].text.rindex("Perth"), "Perth", "[model] errs"),
        ("padding", "", 5, "[model]", ""),
        ("unsafe", "call.1/value.1", 5, "users", ""),
        ("omission", "", None, "", ""),
    ]


def test_a_pair_keeps_the_marks_of_those_who_voted_as_decided_on_their_own_side(make_team):
    texts = {"one": "It is Perth.", "two": "It is Canberra."}
    team = team_with(make_team, *(Answer(item="q", system=system, text=text) for system, text in texts.items()))
    team.assign("ann", "bo", overlap=2, mode="vote")

    def against(word):
        def draft(*shown):
            side = int(word in shown[1].text)
            return Draft(verdict="ba"[side], marks=(on(shown[side], word, type="false_fact", side=side),))

        return draft

    submit(team, "ann", against("Perth"))
    submit(team, "bo", against("Canberra"))
    [unit] = all_work(team.project).unit.counts()
    decide(team.project, unit, verdict="a", reason="Agreed.")
    gold = make_example(team.project, unit)
    [mark] = gold.placed_marks()
    assert mark.side == 1 and mark.quote == gold.outputs[1].text[6:-1]
