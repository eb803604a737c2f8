"""Gives Schemathesis's requests real credentials and ids, and keeps them quick and harmless."""

import json
from collections import Counter
from pathlib import Path

import requests
import schemathesis

# By operation: its `headers`, and the `known` values of its parameters and body.
SUBJECTS = json.loads(Path("subjects.json").read_text())
ADMIN = SUBJECTS.pop("admin")
sent = Counter()


def without_addresses(value):
    """No generated text may be taken for an address that the arena would call."""
    if isinstance(value, bytes):
        return value.replace(b"url", b"uri")
    if isinstance(value, list):
        return [without_addresses(item) for item in value]
    if not isinstance(value, dict):
        return value
    return {
        name: "urn:arena:nowhere" if "url" in str(name).lower() and isinstance(item, str) else without_addresses(item)
        for name, item in value.items()
    }


def is_long_wait(value):
    try:
        return 0.01 < float(value[0] if isinstance(value, list) and value else value) <= 30
    except (TypeError, ValueError, OverflowError):
        return False


@schemathesis.hook
def before_call(context, case, kwargs):
    label = case.operation.label
    subject = SUBJECTS[label]
    case.headers.update(subject["headers"])
    sent[label] += 1
    # One request in four keeps the ids that were made up for it.
    if sent[label] % 4:
        known = subject["known"]
        places = (
            (case.path_parameters, case.operation.path_parameters),
            (case.query, case.operation.query),
            (case.headers, case.operation.headers),
        )
        for values, declared in places:
            values.update({parameter.name: known[parameter.name] for parameter in declared if parameter.name in known})
        if isinstance(case.body, dict):
            case.body = {**case.body, **(known.get("body") or {})}
    case.body = without_addresses(case.body)
    if is_long_wait(case.query.get("wait")):
        case.query["wait"] = 0.01


@schemathesis.hook
def after_call(context, case, response):
    with open("answers.txt", "a") as answers:
        print(response.status_code, case.operation.label, file=answers)
    # What a request started is ended, so that long play does not slow the rest.
    if case.operation.label == "POST /api/matches" and response.status_code == 201:
        url = f"{case.operation.base_url}/api/admin/poker/matches/{response.json()['matchId']}/abort"
        requests.post(url, headers=ADMIN, timeout=60)
    if case.path in ("/api/evaluations", "/api/tournaments") and response.status_code == 202:
        url = f"{case.operation.base_url}{case.path}/{response.json()['id']}/cancel"
        requests.post(url, headers=SUBJECTS[case.operation.label]["headers"], timeout=60)
