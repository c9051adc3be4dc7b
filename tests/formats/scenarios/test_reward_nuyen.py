import pytest

from anarchy_table.formats.scenarios.found import Said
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


OFFER = "Elle offre 3 500 ¥ chacun et 3 Karma."
OFFERED = Reward(3, "3 500 ¥ chacun", 3500)


@pytest.mark.parametrize(
    "pitch", [f"Pitch : {OFFER}", f"Pitch : « Un vol. {OFFER} »", f"## Pitch\n\n> {OFFER}"]
)
def test_pay_that_a_pitch_tells_the_players_is_the_reward(pitch):
    assert read_scenario(f"# Tram\n\n{pitch}", "fr").contract.reward == OFFERED


def test_pay_in_the_withheld_part_of_a_pitch_is_asked_about():
    notes = f"# Tram\n\nPitch : Mme Ito veut une mallette. {OFFER}"
    read = read_scenario(notes, "fr")
    assert read.contract.reward == Reward()
    ((passage, pay),) = (question.pieces for question in read.questions)
    assert pay.words == "3 500 ¥ chacun, 3 Karma"
    for piece in (passage, pay):
        assert read_scenario(notes, "fr", Said(accepted=frozenset([piece.id]))).contract.reward == OFFERED


def test_a_labelled_reward_wins_over_the_pitch():
    notes = f"# Tram\n\nPitch : {OFFER}\n\nRécompense : 5 000 ¥ chacun, 4 Karma"
    assert read_scenario(notes, "fr").contract.reward == Reward(4, "5 000 ¥ chacun", 5000)


@pytest.mark.parametrize("pitch", [OFFER, f"Pitch : {OFFER}"])
def test_an_exported_pitch_gains_no_reward(pitch):
    contract = Contract("Tram", pitch=pitch)
    assert read_scenario(contract_markdown(contract, "fr"), "fr").contract == contract


@pytest.mark.parametrize(
    "ceiling", [" (max 4 000)", " (jusqu'à 4 000 ¥)", ", max 4k", ", up to 4,000¥", " (plafond : 4 000)"]
)
def test_a_ceiling_stays_secret_and_takes_nothing_with_it(ceiling):
    contract = read_scenario(f"# Tram\n\nRécompense : 2 500 ¥ chacun{ceiling}, 2 Karma", "fr").contract
    assert contract.reward == Reward(2, "2 500 ¥ chacun", 2500)
    assert ceiling in contract.secret


@pytest.mark.parametrize("words", ["4 000 ¥ max", "4 000 ¥ (max), jusqu'à 2 Karma", "un van blindé"])
def test_a_reward_with_no_plain_sum_is_asked_about(words):
    read = read_scenario(notes := f"# Tram\n\nRécompense : {words}", "fr")
    assert read.contract.reward == Reward()
    ((piece,),) = (question.pieces for question in read.questions)
    assert read_scenario(notes, "fr", Said(accepted=frozenset([piece.id]))).contract.reward.text == words
