import pytest

from annotator.domain.content import Answer, Item, Question, asked
from annotator.domain.steps import Citation, Passage, Reasoning, Tool, ToolCall, ToolResult, Words
from annotator.domain.transcript import Given, Output, Turn

RUN = Output(
    steps=(
        Reasoning(reasoning="I am Kite."),
        Words(text="Kite is looking."),
        ToolCall(call="search", arguments={"query": "a\nKite", "top": 3, "in": ["Kite"]}),
        ToolResult(result="Kite found it."),
        Words(text="Kite says 1987, in Leeds.", citations=(Citation(end=14, quote="Kite 1978"),)),
    )
)


def test_every_text_has_an_address_that_withheld_reasoning_does_not_move():
    texts = RUN.texts()
    assert texts[""] == RUN.text == "Kite says 1987, in Leeds."
    assert (texts["text.1"], texts["call.1/value.1"], texts["result.1"]) == (
        "Kite is looking.",
        "a\nKite",
        "Kite found it.",
    )
    assert texts.pop("reasoning.1") == "I am Kite."
    assert RUN.without_reasoning().texts() == texts


def test_rewriting_reaches_every_text_and_keeps_citations_and_types_in_place():
    masked = RUN.rewritten(lambda _, text: text.replace("Kite", "[model]"))
    assert "Kite" not in masked.to_json()
    assert masked.steps[2].arguments == '{"query": "a\\n[model]", "top": 3, "in": ["[model]"]}'
    assert masked.text[: masked.steps[-1].citations[0].end] == "[model] says 1987"
    assert RUN.rewritten(lambda _, text: text) == RUN


def test_rewriting_reaches_every_text_of_a_question():
    question = Question(
        turns=(Turn(role="system", text="x"), Turn(role="assistant", steps=RUN.steps), *asked("x")),
        passages=(Passage(text="x", title="x"),),
        tools=(Tool(name="x", description="x", parameters="x"),),
        reference="x",
    )
    assert set(question.rewritten(lambda address, _: "y" + address).texts().values()) == {
        "y" + address for address in question.texts()
    }
    assert {"system.1/", "user.1/", "assistant.1/result.1", "passage.1", "tool.1", "reference"} <= set(question.texts())


def test_an_answer_without_its_reasoning_cannot_be_told_from_one_that_had_none():
    assert Output.written("<think>Hm.</think>\n\n391").without_reasoning().to_json() == Output(text="391").to_json()


@pytest.mark.parametrize(
    ("written", "reasoning", "text"),
    [
        ("<think>\nHm.\n</think>\n\nYes", "Hm.", "Yes"),
        ("<s> <think>Hm.</think>Yes", "Hm.", "Yes"),
        ("Hm.\n</think>\n\nYes", "Hm.", "Yes"),
        ("<think>Hm, cut o", "Hm, cut o", ""),
        ("<think>\n\n</think>\n\nYes", None, "Yes"),
        ("[THINK]Hm.[/THINK]Yes", "Hm.", "Yes"),
        ("<|channel|>analysis<|message|>Hm.<|end|><|start|>assistant<|channel|>final<|message|>Yes", "Hm.", "Yes"),
    ],
)
def test_reasoning_between_tags_is_set_apart(written, reasoning, text):
    output = Output.written(written)
    assert (output.texts().get("reasoning.1"), output.text, output.prose) == (reasoning, text, text)


@pytest.mark.parametrize(
    "text",
    ["Use the <think> and </think> tags.", "```\n<think>\nx\n</think>\n```", "I think so. ", "End with `</think>`\n"],
)
def test_an_answer_that_speaks_of_those_tags_stays_whole(text):
    assert Output.written(text) == Output(text=text)


def test_an_answer_keeps_only_what_differs_from_its_item():
    item = Item(id="1", turns=asked("Why?"), passages=(Passage(text="So."),))
    assert Answer.of(item, "a", Output(text="x"), item) == Answer(item="1", system="a", text="x")
    bare = Answer.of(item, "b", RUN, Given(turns=item.turns))
    assert item.question_for(bare).passages == ()
    assert bare.length == len("Kite is looking.\n\nKite says 1987, in Leeds.")
