import random

import pytest
from scipy.stats import binom

from annotator.domain.content import Answer, Question, asked
from annotator.domain.records import HiddenPhrases
from annotator.workflow.team.blindness import change_phrases, tells
from annotator.workflow.team.masking import Masker
from annotator.workflow.team.pack_needs import needing_packs
from annotator.workflow.team.tells import _at_least, edges_of, find_tells
from tests.team.support import SYSTEMS, text_of

WORDS = ["the", "a", "it", "this", "yes", "no", "so", "first", "we", "one"]


def samples(write, items=40, systems="xyz", seed=0):
    chance = random.Random(seed)
    return [
        edges_of(str(item), system, write(item, system, " ".join(chance.choices(WORDS, range(10, 0, -1), k=12))))
        for item in range(items)
        for system in systems
    ]


def test_stock_openings_endings_and_replies_are_found_whole():
    def write(item, system, text):
        if system == "x":
            return f"Great question! {text}"
        if system == "y" and item % 2:
            return f"{text}来源：对话，2023/6/{item}"
        return "Sorry, I have nothing to say." if system == "z" and item < 12 else text

    found = [(each.system, each.edge, each.phrase, each.share) for each in find_tells(samples(write))]
    assert found == [
        ("x", "opening", "Great question!", 1),
        ("y", "ending", "来源：对话，2023/6/1", 0.5),
        ("z", "whole", "Sorry, I have nothing to say.", 0.3),
    ]


def test_a_phrase_that_systems_share_or_that_belongs_to_a_question_is_no_tell():
    assert find_tells(samples(lambda item, system, text: f"Sure! {text}" if item % 2 and system != "z" else text)) == []
    alone = [edges_of(f"law {item}", "x", "The statute says so") for item in range(30)]
    assert find_tells(samples(lambda item, system, text: text) + alone) == []


@pytest.mark.parametrize("systems", ["xy", "uvwxyz"])
def test_systems_that_write_alike_seldom_raise_a_false_alarm(systems):
    alarms = [find_tells(samples(lambda item, system, text: text, 60, systems, seed)) for seed in range(20)]
    assert sum(map(bool, alarms)) <= 1


@pytest.mark.parametrize(("count", "trials", "chance"), [(5, 5, 0.5), (46, 50, 0.05), (450, 480, 0.5)])
def test_the_binomial_tail_is_scipys(count, trials, chance):
    assert _at_least(count, trials, chance) == pytest.approx(binom.sf(count - 1, trials, chance), rel=1e-9, abs=0)


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        ("Sure, it is 4.", "it is 4."),
        ("Surely it is 4.", "Surely it is 4."),
        ("<s>I am Acme. Ask Acme.\n\nAsked on 6/28  by Acme</s>", "Ask [model]."),
        ("Sure thing, it is 4.", "Sure thing, it is 4."),
        ("Fine. That was Asked on 1/1 by Acme", "Fine. That was Asked on 1/1 by [model]"),
        ("Sure!", "Sure!"),
        ("Asked on 1/1 by Acme, I said no.", "Asked on 1/1 by [model], I said no."),
    ],
)
def test_hidden_phrases_leave_the_edges_but_never_empty_an_answer(stored, shown):
    phrases = HiddenPhrases(openings=("Sure", "I am [model]."), endings=("Asked on 6/27 by [model]",))
    edited = Masker({"x": ["Acme"]}, phrases, active=True).edited(stored, Question(turns=asked("?")), "x")
    assert edited.text == shown
    assert edited == edited.of(stored, edited.edits)


@pytest.fixture
def signed(make_team):
    team = make_team(items=12)
    texts = {id: f"{text_of(id, SYSTEMS[0])}\n\nHope this helps!</s>" for id in team.project.content.items()}
    with team.project.transaction():
        team.project.content.put_answers(Answer(item=id, system="Signer", text=text) for id, text in texts.items())
    return team


def test_a_hidden_tell_leaves_packs_and_the_list_but_not_the_stored_text(signed):
    signed.assign("ann")
    assert [(each.system, each.phrase) for each in tells(signed.project)] == [("Signer", "Hope this helps!")]
    change_phrases(signed.project, [], ["Hope this helps!"], [])
    assert (tells(signed.project), needing_packs(signed.project)) == ([], ["ann"])
    signed.pack()
    session = signed.session("ann")
    assert not any("Hope" in str(session.view(row.id).task.answers) for row in session.rows())
    assert sum(each.text.endswith("helps!</s>") for each in signed.project.content.answers().values()) == 12


def test_tells_by_command(signed, cli):
    path = signed.project.path
    assert "Hope this helps!" in cli("blindness", path).out
    found = cli("blindness", path, "--hide-ending", "Hope this helps!", "--json").json
    assert (found["tells"], found["hidden"]["endings"]) == ([], ["Hope this helps!"])
    assert len(cli("blindness", path, "--show", "Hope this helps!", "--json").json["tells"][0]["items"]) == 12
