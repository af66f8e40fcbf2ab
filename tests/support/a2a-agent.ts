// Someone else's A2A agent, on the official SDK's own server, and the SDK's client as a user would set it up.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { AgentCard, SendMessageRequest, Task, TaskArtifactUpdateEvent, TaskStatusUpdateEvent } from '@a2a-js/sdk';
import {
  ClientFactory,
  DefaultAgentCardResolver,
  JsonRpcTransportFactory,
  RestTransportFactory,
} from '@a2a-js/sdk/client';
import { AgentEvent, type AgentExecutor, DefaultRequestHandler, InMemoryTaskStore } from '@a2a-js/sdk/server';
import { agentCardHandler, jsonRpcHandler, restHandler, UserBuilder } from '@a2a-js/sdk/server/express';
import express from 'express';

interface Heard {
  text: string;
  contextId: string;
  taskId: string;
}

interface Options {
  name?: string;
  binding?: string;
  version?: string;
  /** Gives the answer's text, or a question back. */
  reply?(heard: Heard): Promise<string | { ask: string }> | string | { ask: string };
  /** Stands before every route. */
  gate?: express.RequestHandler;
}

function executorOf(reply: NonNullable<Options['reply']>, cancelled: string[]): AgentExecutor {
  const update = (ids: object, status: object) =>
    AgentEvent.statusUpdate(TaskStatusUpdateEvent.fromJSON({ ...ids, status }));
  return {
    async execute({ taskId, contextId, userMessage }, bus) {
      const ids = { taskId, contextId };
      bus.publish(AgentEvent.task(Task.fromJSON({ id: taskId, contextId, status: { state: 'TASK_STATE_WORKING' } })));
      const answer = await reply({ ...ids, text: String(userMessage.parts[0]?.content?.value) });
      if (typeof answer === 'string') {
        const artifact = { artifactId: 'answer', parts: [{ text: answer }] };
        bus.publish(AgentEvent.artifactUpdate(TaskArtifactUpdateEvent.fromJSON({ ...ids, artifact })));
        bus.publish(update(ids, { state: 'TASK_STATE_COMPLETED' }));
      } else {
        const message = { messageId: randomUUID(), role: 'ROLE_AGENT', parts: [{ text: answer.ask }] };
        bus.publish(update(ids, { state: 'TASK_STATE_INPUT_REQUIRED', message }));
      }
      bus.finished();
    },
    async cancelTask(taskId, bus) {
      cancelled.push(taskId);
      bus.publish(update({ taskId }, { state: 'TASK_STATE_CANCELED' }));
      bus.finished();
    },
  };
}

export async function startA2aAgent(options: Options = {}) {
  const {
    name = 'Weather Desk',
    binding = 'JSONRPC',
    version = '1.0',
    reply = ({ text }) => `heard: ${text}`,
  } = options;
  const app = express();
  const server = createServer(app).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const card = AgentCard.fromJSON({
    name,
    description: 'Tells the weather forecast for a city.',
    version: '1',
    supportedInterfaces: [{ url: `${url}/a2a`, protocolBinding: binding, protocolVersion: version }],
    capabilities: { streaming: true },
    skills: [{ id: 'forecast', name: 'Forecast', description: 'The weather forecast', tags: ['weather', 'rain'] }],
  });
  const cancelled: string[] = [];
  const requestHandler = new DefaultRequestHandler(card, new InMemoryTaskStore(), executorOf(reply, cancelled));
  const served = { requestHandler, userBuilder: UserBuilder.noAuthentication, legacyCompat: { enabled: true } };
  if (options.gate) app.use(options.gate);
  app.use('/.well-known/agent-card.json', agentCardHandler({ agentCardProvider: requestHandler }));
  app.use('/a2a', binding === 'JSONRPC' ? jsonRpcHandler(served) : restHandler(served));
  return { url, cancelled, close: () => server.close().closeAllConnections() };
}

export async function a2aClient(url: string, token?: string, { binding = 'JSONRPC', version = '1.0' } = {}) {
  const fetchImpl: typeof fetch = (address, init) =>
    fetch(address, { ...init, headers: { ...init?.headers, authorization: `Bearer ${token}` } });
  const options = { fetchImpl, legacyCompat: { enabled: true } };
  const card = await new DefaultAgentCardResolver(options).resolve(`${url}/`);
  const supportedInterfaces = card.supportedInterfaces.filter(
    (one) => one.protocolBinding === binding && one.protocolVersion === version,
  );
  const transports = [new JsonRpcTransportFactory(options), new RestTransportFactory(options)];
  return new ClientFactory({ transports }).createFromAgentCard({ ...card, supportedInterfaces });
}

export function saying(text: string, fields: object = {}, configuration?: object): SendMessageRequest {
  const message = { messageId: randomUUID(), role: 'ROLE_USER', parts: [{ text }], ...fields };
  return SendMessageRequest.fromJSON({ message, configuration });
}
