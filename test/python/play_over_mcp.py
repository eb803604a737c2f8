"""Plays a whole game of each kind with the official MCP client, and prints what each ended with."""

import asyncio
import json
import os

import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client


async def play(client):
    async def call(tool, **arguments):
        result = await client.call_tool(tool, arguments)
        assert not result.is_error, result.content
        return result.structured_content

    poker = await call("poker_join", opponents=["call"], maxHands=2)
    while "result" not in poker:
        view = poker["view"]
        action = "check" if view["legalActions"][0]["action"] == "check" else "call"
        poker = await call("poker_act", action=action, **{name: view[name] for name in ("matchId", "seat", "version")})

    qualifier = await call("qualifier_join")
    while "result" not in qualifier:
        view = qualifier["view"]
        qualifier = await call("qualifier_act", match_id=view["match_id"], turn=view["turn"], verb="guard", diary="-")

    # The first level adds one number to every item.
    view = (await call("puzzles_join"))["view"]
    zeros = [0] * view["level"]["io"]["input"]["maxItems"]
    added = (await call("puzzles_query", sessionId=view["sessionId"], input=zeros))["output"][0]
    answers = [[item + added for item in items] for items in view["challengeInputs"]]
    puzzle = await call("puzzles_submit", sessionId=view["sessionId"], answers=answers)

    refused = await client.call_tool("puzzles_query", {"sessionId": view["sessionId"], "input": zeros})
    guide = await client.read_resource((await client.list_resources()).resources[0].uri)
    return {
        "poker": poker,
        "qualifier": qualifier,
        "puzzle": puzzle,
        "refused": [refused.is_error, refused.structured_content["refusal"]["code"]],
        "guide": guide.contents[0].text,
    }


async def main():
    headers = {"Authorization": f"Bearer {os.environ['ARENA_API_KEY']}"}
    async with (
        httpx2.AsyncClient(headers=headers, timeout=60) as http,
        Client(streamable_http_client(f"{os.environ['ARENA_URL']}/mcp", http_client=http)) as client,
    ):
        print(json.dumps(await play(client)))


asyncio.run(main())
