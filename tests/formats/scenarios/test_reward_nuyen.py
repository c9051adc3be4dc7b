import pytest

from anarchy_table.formats.scenarios.markdown import contract_markdown
from anarchy_table.formats.scenarios.reading import read_scenario
from anarchy_table.table.model.contracts import Contract, Reward
from tests.game import Game


@pytest.mark.parametrize("lang", ["fr", "en"])
@pytest.mark.parametrize("text", ["", "And a van", "500¥ each, up front"])
@pytest.mark.parametrize("nuyen", [0, 5, 8000, 999_999_999])
def test_a_reward_reads_back_from_its_notes(lang, text, nuyen):
    contract = Contract("Tram", reward=Reward(3, text, nuyen))
    assert read_scenario(contract_markdown(contract, lang), lang).contract == contract


def test_a_sum_edited_in_exported_notes_counts():
    notes = contract_markdown(Contract("Tram", reward=Reward(nuyen=8000)), "fr").replace("8 000", "9 500")
    assert read_scenario(notes, "fr").contract.reward == Reward(nuyen=9500)


@pytest.mark.parametrize(
    ("pay", "nuyen"),
    [("2,5k chacun", 2500), ("¥12,000 each", 12000), ("8 000 ¥ au total", 0), ("8 000 ¥", 0)],
)
def test_only_a_sum_for_each_runner_is_counted(pay, nuyen):
    assert read_scenario(f"# Tram\n\nReward: {pay}", "en").contract.reward == Reward(0, pay, nuyen)


@pytest.mark.parametrize("typed", [8000, "8,000", "8.000", "8 000 ¥", "¥8,000", "8k"])
def test_a_sum_is_read_as_people_type_it(typed):
    game = Game()
    game.do("load_contract", contract={"contract": "Tram", "reward": {"nuyen": typed}})
    assert game.view()["script"]["contract"].reward == Reward(nuyen=8000)


@pytest.mark.parametrize("typed", [-1, 8.0, "lots", 10**9])
def test_what_is_no_sum_is_refused(typed):
    assert Game().fails("load_contract", contract={"contract": "T", "reward": {"nuyen": typed}}) == "invalid"
