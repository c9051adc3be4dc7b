"""Real replies against /openapi.json. Here a field that it does not describe is a fault."""

import random

import pytest
from jsonschema import Draft202012Validator, ValidationError

from anarchy_table.rules.ruleset import OPTIONS
from anarchy_table.table.commands import COMMANDS
from tests.hosting import HOST_KEY, Web
from tests.moves import full_cast, prime, random_command

TABLE = "/api/tables/{table_id}/"


class Described(Web):
    def __init__(self):
        super().__init__(full_cast(**dict.fromkeys(OPTIONS, True)))
        self.document = self.client.get("/openapi.json").json()
        for schema in self.document["components"]["schemas"].values():
            schema["additionalProperties"] = False

    def check(self, path, reply, body=None):
        operation = self.document["paths"][path][reply.request.method.lower()]
        schema = operation["responses"][str(reply.status_code)]["content"]["application/json"]["schema"]
        assert "$ref" in schema
        Draft202012Validator(schema | {"components": self.document["components"]}).validate(
            body or reply.json()
        )
        return reply.status_code


@pytest.fixture
def web():
    return Described()


def test_results_and_views(web):
    rng, seat, missing = random.Random(2), web.seat("sam"), set(COMMANDS)
    for step in range(3000):
        name = rng.choice(sorted(missing if step % 2 else COMMANDS))
        command = random_command(name, web.game.table, rng) | {"force": True}
        if web.check(TABLE + "commands", web.send(HOST_KEY, command)) == 200:
            missing.discard(name)
        if step % 20 == 0:
            assert {
                web.check(TABLE + "view", web.get(key, web.api + "view")) for key in (HOST_KEY, seat)
            } == {200}
        if not missing:
            break
        if step % 100 == 99:
            web = Described()
            seat = web.seat("sam")
            prime(web.game)
    assert missing == set()


def test_tables_seats_and_health(web):
    assert web.check("/api/tables", web.post(HOST_KEY, "/api/tables", {})) == 200
    assert web.check(TABLE + "seats", web.post(HOST_KEY, web.api + "seats", {"actor": "sam"})) == 200
    assert web.check("/healthz", web.client.get("/healthz")) == 200


@pytest.mark.parametrize(
    ("key", "command", "status"),
    [
        ("wrong", {}, 401),
        ("seat", {"do": "rest"}, 403),
        (HOST_KEY, {"do": "move", "actor": "nobody"}, 404),
        (HOST_KEY, {"do": "test", "actor": "sam", "skill": "sorcery"}, 409),
        (HOST_KEY, {"do": "say", "text": "x" * 20_000}, 413),
        (HOST_KEY, {"do": "atack"}, 422),
    ],
)
def test_failures(web, key, command, status):
    reply = web.send(web.seat("sam") if key == "seat" else key, command)
    assert web.check(TABLE + "commands", reply) == status


def test_the_description_is_strict_enough_to_fail(web):
    reply = web.send(HOST_KEY, {"do": "roll", "dice": 2})
    for wrong in ({"hits": "two"}, {"hitz": 2}, {"ok": False}):
        with pytest.raises(ValidationError):
            web.check(TABLE + "commands", reply, reply.json() | wrong)


def test_it_declares_our_header_and_none_of_the_stock_errors(web):
    parameters = web.document["paths"][TABLE + "commands"]["post"]["parameters"]
    assert ("Idempotency-Key", "header") in [(one["name"], one["in"]) for one in parameters]
    assert "HTTPValidationError" not in web.document["components"]["schemas"]
