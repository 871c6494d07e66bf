"""Reasoning that a model wrote into its answer's text, between tags."""

import re

from annotator.domain.steps import Reasoning, Step, Words

_CLOSERS = {
    "<think>": "</think>",
    "<thinking>": "</thinking>",
    "<seed:think>": "</seed:think>",
    "[THINK]": "[/THINK]",
    "◁think▷": "◁/think▷",
    "<|begin_of_thought|>": "<|end_of_thought|>",
    "<|channel|>analysis<|message|>": "<|end|>",
}
_TEMPLATE_TOKENS = r"(?:(?:<s>|<[|｜][^<>\n]{1,40}[|｜]>(?:assistant)?)\s*){0,4}?"
# A tag inside a sentence or a code block is one that the answer speaks of.
_OPENER = re.compile(
    r"^[ \t]*(?P<fence>`{3,}|~{3,})(?s:.*?)(?:^[ \t]*(?P=fence)|\Z)"
    rf"|(?:\A\ufeff?{_TEMPLATE_TOKENS}|^)[ \t]*(?P<tag>{'|'.join(map(re.escape, _CLOSERS))})",
    re.MULTILINE,
)
# Some chat templates open the tag in the prompt, so that the answer only closes it.
_BARE_CLOSER = re.compile(r"^</think>|(?<![`\s\"'“])</think>(?=\n)", re.MULTILINE)
_FINAL_CHANNEL = re.compile(r"(?:<\|start\|>assistant)?<\|channel\|>final<\|message\|>")


def may_hold_reasoning(text: str) -> bool:
    """A quick test, which nearly every plain answer fails. One character is found far sooner than several."""
    return ("k" in text and "think" in text) or ("K" in text and "THINK" in text) or ("|" in text and "<|" in text)


def steps_in(text: str) -> tuple[Step, ...]:
    """A text as its reasoning and its words. One with no reasoning stays exactly as it is."""
    if not may_hold_reasoning(text):
        return (Words(text=text),)
    steps: list[Step] = []
    taken = 0
    bare = _BARE_CLOSER.search(text)
    if bare and "<think>" not in (before := text[: bare.start()]) and before.count("```") % 2 == 0:
        steps.append(Reasoning(reasoning=before.strip()))
        taken = bare.end()
    position = taken
    while found := _OPENER.search(text, position):
        position = found.end()
        if not found["tag"]:
            continue
        closer = _CLOSERS[found["tag"]]
        end = text.find(closer, position)
        if end < 0 and text[: found.start()].strip():
            break  # only at the start does an unclosed tag mean reasoning that was cut off
        end = len(text) if end < 0 else end
        steps += [Words(text=text[taken : found.start()].strip()), Reasoning(reasoning=text[position:end].strip())]
        taken = position = end + len(closer)
    if not steps:
        return (Words(text=text),)
    steps.append(Words(text=_FINAL_CHANNEL.sub("", text[taken:], count=1).lstrip()))
    return tuple(step for step in steps if step not in (Words(text=""), Reasoning(reasoning="")))
