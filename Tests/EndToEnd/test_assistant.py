"""PyPI's MCP client calls every tool, over both transports and in both revisions."""

import asyncio
import contextlib
import json

import mcp
import pytest
from conftest import BINARY, Genki
from mcp.client.streamable_http import streamable_http_client
from mcp.shared._httpx_utils import create_mcp_http_client

CALLS = {
    "measures": {},
    "statistics": {"type": "steps", "from": "7d", "to": "today", "by": "day"},
    "summary": {"measure": "sleep"},
    "trend": {"measure": "restingHeartRate"},
    "compare": {"first": "steps", "second": "sleep", "lag": 1},
    "related": {"measure": "sleep"},
    "day": {"date": "yesterday"},
    "workouts": {"from": "14d"},
}
REVISIONS = {"auto": "2026-07-28", "legacy": "2025-11-25"}


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    genki = Genki(tmp_path_factory.mktemp("demo"))
    genki.run("demo", "--days", 70)
    return genki


@contextlib.contextmanager
def reached_over(transport, genki, types):
    if transport == "stdio":
        yield mcp.StdioServerParameters(command=BINARY, args=["mcp", "--read", types], env=genki.environment)
        return
    token = genki.json("token", "create", f"assistant {len(genki.json('token', 'list'))}", "--read", types)["token"]
    with genki.serving() as server:
        client = create_mcp_http_client(headers={"Authorization": f"Bearer {token}"})
        yield streamable_http_client(server.origin + "/mcp", http_client=client)


async def call_every_tool(server, mode):
    async with asyncio.timeout(120), mcp.Client(server, mode=mode) as client:
        tools = (await client.list_tools()).tools
        assert client.protocol_version == REVISIONS[mode]
        assert all(tool.annotations.read_only_hint for tool in tools)
        return {tool.name: await client.call_tool(tool.name, CALLS[tool.name]) for tool in tools}


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")


@pytest.mark.parametrize("mode", REVISIONS)
@pytest.mark.parametrize("transport", ["stdio", "http"])
def test_every_tool_answers_as_the_terminal_does(demo, transport, mode):
    with reached_over(transport, demo, "all") as server:
        results = asyncio.run(call_every_tool(server, mode))
    assert list(results) == list(CALLS)
    for result in results.values():
        assert not result.is_error
        assert json.loads(result.content[0].text) == result.structured_content
    answers = {name: result.structured_content for name, result in results.items()}
    assert answers["statistics"] == demo.json("stats", "steps", "--from", "7d", "--to", "today")
    assert answers["compare"] == demo.json("compare", "steps", "sleep", "--lag", 1)
    assert answers["day"] == demo.json("day", "yesterday")


@pytest.mark.parametrize("transport", ["stdio", "http"])
def test_an_assistant_gets_only_the_types_that_are_allowed(demo, transport):
    with reached_over(transport, demo, "steps") as server:
        results = asyncio.run(call_every_tool(server, "auto"))
    assert [name for name, result in results.items() if not result.is_error] == ["measures", "statistics", "day"]
    assert [entry["measure"] for entry in results["measures"].structured_content["measures"]] == ["stepCount"]
