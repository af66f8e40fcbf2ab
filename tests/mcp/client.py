"""Uses Ventana through the Python client in each way that it can connect, and prints what it got."""

import asyncio
import json
import os
import sys

import httpx2
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client


async def visit(server, mode):
    async with Client(server, mode=mode) as client:
        tools = await client.list_tools()
        counted = await client.call_tool("query", {"sql": "SELECT count(*) FROM ventas"})
        described = await client.call_tool("describe_table", {"table": "ventas"})
        asked = await client.call_tool("ask", {"question": "how many rows?", "engine": "planner"})
        wrong = await client.call_tool("query", {"sql": "SELECT nope"})
        return {
            "revision": client.protocol_version,
            "tools": [tool.name for tool in tools.tools],
            "rows": counted.structured_content["rows"],
            "date": described.structured_content["date"],
            "answer_failed": asked.is_error,
            "error": wrong.content[0].text if wrong.is_error else None,
        }


async def main(relay, door):
    stdio = StdioServerParameters(command=relay["command"], args=relay["args"], env={**os.environ, **relay["env"]})
    visits = []
    for mode in ("auto", "legacy"):
        visits.append(await visit(stdio, mode))
        headers = {"authorization": f"Bearer {door['token']}"}
        async with httpx2.AsyncClient(headers=headers, timeout=120, trust_env=False) as http:
            visits.append(await visit(streamable_http_client(f"{door['url']}/mcp", http_client=http), mode))
    print(json.dumps(visits))


asyncio.run(main(*map(json.loads, sys.argv[1:])))
