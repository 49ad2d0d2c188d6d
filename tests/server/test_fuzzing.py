"""Schemathesis sends what the OpenAPI document allows, and what it does not."""

import os

import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from tests.server.clients import Person, online_pair

EXAMPLES = int(os.environ.get("WARCOURT_FUZZ_EXAMPLES", "8"))


def test_no_request_causes_a_server_error(servers):
    server = servers("postgresql")
    playing, _ = online_pair(server)
    finished, _ = online_pair(server)
    finished.post("/resign")
    account = Person(server).sign_up()
    api = schemathesis.openapi.from_url(f"{server.url}/openapi.json")
    operations = [found.ok() for found in api.get_all_operations()]
    assert len(operations) == sum(map(len, api.raw_schema["paths"].values()))
    for operation in operations:
        cases = [
            operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode
        ]

        @settings(
            max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=list(HealthCheck)
        )
        @given(case=st.one_of(cases), chair=st.sampled_from([playing, finished, None]))
        def check(case, chair):
            # A made-up id or token would be turned away at the door, so most cases get real ones.
            if "table_id" not in (case.path_parameters or {}):
                case.headers = {"Authorization": f"Bearer {next(iter(account.cookies.values()))}"}
            elif chair is not None:
                case.path_parameters["table_id"] = chair.id
                case.headers = {"Authorization": f"Bearer {chair.token}"}
            case.call_and_validate(checks=[not_a_server_error, response_schema_conformance])

        check()
