"""The project's settings: hidden checks, the pilot's threshold and the crowd's reward."""

from annotator.domain.records import RewardRule, Settings
from annotator.i18n import tr
from annotator.ui.background.runner import Project
from annotator.ui.pages.page import Page
from annotator.ui.widgets.forms import Form, Values
from annotator.workflow.project.settings import change_settings

MOST_CHECKS_PERCENT, MOST_VOTES, HIGHEST_RATE = 50, 10_000, 1_000_000


def edit_settings(page: Page, now: Settings) -> None:
    def save(project: Project, values: Values) -> Settings:
        rates = {key: round(values[key] / 100, 4) for key in ("gold_rate", "repeat_rate")}
        return change_settings(project, **values | rates)

    dialog = page.form_for(tr("Hidden checks and settings"), tr("Save"), save, lambda _: page.notify(tr("Saved.")))
    form = dialog.form
    form.text("title", tr("The project's name, as annotators see it"), now.title).setMaxLength(200)
    for key, name, hint in (
        (
            "gold_rate",
            tr("Hidden gold"),
            tr("Mixed into work that goes out from now on. Make it under Calibration."),
        ),
        (
            "repeat_rate",
            tr("Hidden repeats"),
            tr("Answers that a person gets twice, to measure their consistency."),
        ),
    ):
        form.decimal(key, name, 100 * getattr(now, key), 0, MOST_CHECKS_PERCENT, hint=hint, places=1).setSuffix("%")
    hint = tr("Releasing production after a pilot below it needs a reason.")
    form.decimal("threshold", tr("Alpha that a pilot should reach"), now.threshold, 0, 1, hint=hint, places=3)
    form.check("pilot", tr("Suggest a pilot before production"), now.pilot)
    name = tr("Fewest votes for a public voter to count")
    form.number("min_public_votes", name, now.min_public_votes, 0, MOST_VOTES)
    dialog.open()


def add_reward_fields(form: Form, rule: RewardRule) -> None:
    hint = tr("Voters are told this rule before they start.")
    form.decimal("rate", tr("Reward for each vote"), rule.rate, 0, HIGHEST_RATE, hint=hint, places=3)
    form.text("currency", tr("Currency"), rule.currency).setMaximumWidth(180)
    form.number(
        "deduction", tr("Largest deduction for poor consistency"), round(100 * rule.deduction), 0, 100, suffix="%"
    )
    hint = tr("The share of a person's votes that agree with the others'.")
    form.number(
        "consistency", tr("Consistency for full pay"), round(100 * rule.consistency), 1, 100, suffix="%", hint=hint
    )


def reward_from(values: Values) -> RewardRule:
    shares = {key: values[key] / 100 for key in ("deduction", "consistency")}
    return RewardRule(rate=values["rate"], currency=values["currency"], **shares)
