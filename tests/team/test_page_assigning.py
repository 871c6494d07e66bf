import pytest

from annotator.store.blinding import PUBLIC
from annotator.workflow.project.ledger import ledger
from annotator.workflow.project.people import people_of
from annotator.workflow.project.settings import change_settings
from tests.shell.driving import fill, find_button, open_dialog, pick, press, settle, tick, words
from tests.team.stages import looked_up, merged, project_with_answers, released, returned, truth


@pytest.fixture
def path(tmp_path):
    """With masking off, so that the page offers it."""
    looked_up(path := project_with_answers(tmp_path), lambda project: change_settings(project, mask_names=False))
    return path


def wizard_of(page):
    press(page, "Assign work…")
    settle(page)
    return open_dialog(page)


def on(wizard, page, text="Continue"):
    press(wizard, text)
    settle(page)


def last_batch(path):
    book = looked_up(path, ledger)
    id = list(book.batches)[-1]
    return book.batches[id], book.wanted[id], book.assignments[id]


def test_the_wizard_starts_with_a_pilot_previews_it_and_goes_on_to_masked_packs(open_page, path):
    page = open_page(path, "team")
    assert "1 answer names its own system" in page.banner.text()
    wizard = wizard_of(page)
    assert find_button(wizard, "Pilot").isChecked()
    on(wizard, page)
    fill(wizard, new="Ann")
    on(wizard, page)
    assert "needs at least two people" in words(wizard)
    fill(wizard, new="Ann，张伟")
    on(wizard, page)
    fill(wizard, pilot_size=8)
    on(wizard, page)
    assert wizard.loads.rows == [("Ann", 8, None), ("张伟", 8, None)]
    assert not looked_up(path, people_of)

    on(wizard, page, "Assign")
    on(open_dialog(page), page, "Write")

    assert last_batch(path)[0].stage == "pilot"
    assert looked_up(path, lambda project: project.settings.mask_names)
    assert sorted(each.parent.name for each in path.parent.glob("birds packs/*/*.annopack")) == ["Ann", "张伟"]
    assert page.people.table.texts(0)[2:4] == ["Pilot", "0 / 8"]
    assert page.people.table.texts(0)[-1] == "Up to date"


def test_production_takes_an_overlap_for_a_share_of_one_category(open_page, path):
    page = open_page(path, "team")
    wizard = wizard_of(page)
    press(wizard, "Production")
    on(wizard, page)
    fill(wizard, new="Ann, Bo")
    on(wizard, page)
    fill(wizard, overlap=3, overlap_share=34)
    wizard.form.fields["scope"].widget.setCurrentIndex(1)
    wizard.form.fields["categories"].widget.set_options({"Law": "Law", "Maths": "Maths"}, ["Law"])
    on(wizard, page)
    assert "An overlap of 3 needs as many people" in wizard.error.text()
    fill(wizard, overlap=2)
    on(wizard, page)
    on(wizard, page, "Assign")

    batch, wanted, _ = last_batch(path)
    assert batch.stage == "production"
    assert sorted(wanted.values()) == [1, 1, 1, 1, 2, 2]


def test_the_leaderboard_can_ask_for_a_random_share(open_page, path):
    page = open_page(path, "team")
    page.go("team", assign={"random_share": 0.5})
    settle(page)
    wizard = open_dialog(page)
    on(wizard, page)
    fill(wizard, new="Ann")
    for text in ("Continue", "Continue", "Assign"):
        on(wizard, page, text)
    batch = last_batch(path)[0]
    assert (batch.random_share, len(batch.sampled_items), batch.overlap) == (0.5, 3, 1)


def test_production_after_a_poor_pilot_needs_a_reason(open_page, path):
    packs = released(path, stage="pilot")
    opposite = lambda task: {key: 4 - score for key, score in truth(task).items()}  # noqa: E731
    merged(path, returned(packs["Ann"]), returned(packs["张伟"], opposite))
    overview = open_page(path, "overview")
    assert "below the threshold" in overview.pilot_result.text()
    assert "too low to rely on" in overview.results.agreement.warning.text()
    on(overview, overview, "Release production…")
    wizard = open_dialog(overview)
    for text in ("Continue", "Continue", "Continue", "Assign"):
        on(wizard, overview, text)
    assert "This is needed." in words(wizard)
    assert last_batch(path)[0].stage == "pilot"

    fill(wizard, reason="We aligned by phone")
    on(wizard, overview, "Assign")

    assert last_batch(path)[0].reason == "We aligned by phone"


def test_a_crowd_gets_pairs_and_its_reward_rule(open_page, path):
    page = open_page(path, "team")
    wizard = wizard_of(page)
    press(wizard, "Compare pairs: crowd")
    on(wizard, page)
    fill(wizard, new="c1, c2", rate=2, currency="CNY", deduction=30)
    on(wizard, page)
    fill(wizard, pairs=4)
    on(wizard, page)
    on(wizard, page, "Assign")

    batch, wanted, _ = last_batch(path)
    reward = looked_up(path, lambda project: project.settings.reward)
    assert (batch.mode, batch.stage, len(wanted)) == ("vote", "production", 4)
    assert (reward.rate, reward.currency, reward.deduction) == (2, "CNY", 0.3)
    assert {each.source for each in looked_up(path, people_of).values()} == {"crowd"}


def test_an_open_pack_names_no_one(open_page, path):
    released(path)
    page = open_page(path, "team")
    wizard = wizard_of(page)
    press(wizard, "Compare pairs: open pack")
    on(wizard, page)
    fill(wizard, votes_each=5)
    on(wizard, page)
    press(wizard, "Mask systems' names in packs")
    on(wizard, page, "Assign")
    packs = open_dialog(page)
    press(packs, "Mask systems' names in packs")
    on(packs, page, "Write")

    batch, _, assignments = last_batch(path)
    assert (batch.votes_each, list(assignments)) == (5, [PUBLIC])
    assert [each.parent.name for each in path.parent.glob("birds packs/*/*.annopack")] == ["open-pack"]
    assert "Masking is off" in page.host.notice.text()


def test_going_back_keeps_the_choices_and_trained_pairs_go_to_those_ticked(open_page, path):
    released(path, ["Ann", "Bo", "Cy"])
    page = open_page(path, "team")
    wizard = wizard_of(page)
    on(wizard, page)
    tick(wizard, "team", "Bo")
    on(wizard, page, "Back")
    press(wizard, "Compare pairs: trained voters")
    for text in ("Continue", "Continue", "Continue", "Assign"):
        on(wizard, page, text)
    batch, _, assignments = last_batch(path)
    assert (batch.mode, sorted(assignments)) == ("vote", ["Ann", "Cy"])


def test_the_rates_of_hidden_checks_and_a_systems_names_can_be_edited(open_page, path):
    page = open_page(path, "team")
    pick(page, "Hidden checks and settings…")
    settle(page)
    fill(open_dialog(page), gold_rate=12, repeat_rate=4)
    on(open_dialog(page), page, "Save")
    page.tabs.setCurrentWidget(page.blindness)
    settle(page)
    page.blindness.views.setCurrentIndex(2)
    press(page, "Edit names…")
    fill(open_dialog(page), names="Kestrel, Reply")
    on(open_dialog(page), page, "Save")
    on(page, page, "Mask systems' names in packs")

    settings = looked_up(path, lambda project: project.settings)
    assert (settings.gold_rate, settings.repeat_rate, settings.mask_names) == (0.12, 0.04, True)
    assert len(page.blindness.found.rows) == 6
    assert not page.banner.isVisible()
