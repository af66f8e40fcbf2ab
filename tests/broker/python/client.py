"""Drives a hub with the official client, over one binding, and prints what it saw."""

import asyncio
import json
import sys

import httpx
from a2a.client import ClientConfig, create_client
from a2a.helpers import get_artifact_text, new_text_message
from a2a.types import CancelTaskRequest, GetTaskRequest, ListTasksRequest, Role, SendMessageRequest, TaskState
from a2a.utils.signing import create_signature_verifier
from jwt import PyJWKSet


def saying(text, **ids):
    return SendMessageRequest(message=new_text_message(text, role=Role.ROLE_USER, **ids))


async def main(url, token, binding):
    async with httpx.AsyncClient(headers={"Authorization": f"Bearer {token}"}, timeout=60, trust_env=False) as http:
        keys = PyJWKSet.from_dict((await http.get(f"{url}/.well-known/jwks.json")).json())
        verifier = create_signature_verifier(lambda kid, _jku: keys[kid], ["ES256"])

        async def connect(**options):
            config = ClientConfig(httpx_client=http, supported_protocol_bindings=[binding], **options)
            return await create_client(url, config, signature_verifier=verifier)

        async def task_of(client, request):
            return [event async for event in client.send_message(request)][-1].task

        client = await connect(streaming=False)
        asked = await task_of(client, saying("which?"))
        answered = await task_of(client, saying("north", task_id=asked.id))
        streamed = [event async for event in (await connect(streaming=True)).send_message(saying("hola"))]
        waiting = await task_of(await connect(streaming=False, polling=True), saying("wait"))
        cancelled = await client.cancel_task(CancelTaskRequest(id=waiting.id))
        fetched = await client.get_task(GetTaskRequest(id=asked.id))
        return {
            "states": [TaskState.Name(task.status.state) for task in (asked, answered, cancelled)],
            "answer": get_artifact_text(fetched.artifacts[0]),
            "stream": [event.WhichOneof("payload") for event in streamed],
            "listed": len((await client.list_tasks(ListTasksRequest())).tasks),
        }


print(json.dumps(asyncio.run(main(*sys.argv[1:]))))
