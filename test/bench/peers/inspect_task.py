"""Inspect AI's side of the comparison: a plain task with one model call for each of our prompts."""

import json
import sys

from inspect_ai import Task, eval
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageSystem, ChatMessageUser
from inspect_ai.scorer import includes

transcript, count, connections = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
with open(transcript, encoding="utf-8") as lines:
    calls = [json.loads(line)["messages"] for line in lines][:count]
samples = [
    Sample(input=[ChatMessageSystem(content=system["content"]), ChatMessageUser(content=user["content"])], target="action")
    for system, user in calls
]
[log] = eval(Task(dataset=samples, scorer=includes()), model="openai-api/local/m", max_connections=connections, display="none")
sys.exit(log.status != "success")
