from datetime import UTC, datetime, timedelta

from anarchy_table.storage import receipts
from anarchy_table.table.model.sight import GM
from benchmarks.weight import bytes_each


def test_a_receipt_lasts_seven_days(game, monkeypatch):
    monkeypatch.setattr(receipts, "_BATCH", 2)
    start = datetime(2030, 1, 1, 23, tzinfo=UTC)
    game.table.fate.now = start.isoformat

    def send_all():
        return [game.table.submit(GM, {"do": "roll", "dice": 1}, ("gm", key))["entry"] for key in "abcde"]

    first = send_all()
    list(receipts.forget_old(game.table.database, (start + timedelta(7)).isoformat()))
    assert send_all() == first
    list(receipts.forget_old(game.table.database, (start + timedelta(8)).isoformat()))
    assert not set(send_all()) & set(first)


def test_a_roll_and_an_attack_each_store_under_1500_bytes():
    assert max(bytes_each("test", 200), bytes_each("attack", 200)) <= 1500
