// A2A's operations, for whichever agent and caller a request names. The SDK's transports bring both versions here.
import {
  AgentCard,
  type ListTasksRequest,
  type ListTasksResponse,
  Message as SdkMessage,
  Task as SdkTask,
  type SendMessageRequest,
  StreamResponse,
  taskStateToJSON,
} from '@a2a-js/sdk';
import { RequestMalformedError, UnsupportedOperationError } from '@a2a-js/sdk/errors';
import type { A2ARequestHandler, ServerCallContext, User } from '@a2a-js/sdk/server';
import { z } from 'zod';
import { message, type Task, type TaskState } from '../../contracts/a2a.ts';
import { errorInfo } from '../../contracts/errors.ts';
import { validate } from '../../contracts/validate.ts';
import type { TaskPlace } from '../../store/tasks.ts';
import type { Core } from '../core.ts';
import { offerAt } from './cards.ts';
import { PushConfigs } from './push-configs.ts';
import { isUnderWay, needsInput } from './task-events.ts';
import type { Tasks } from './tasks.ts';

/** The SDK passes its user on untouched, so it carries the agent as well as the caller. */
export type PlacedUser = User & { place: TaskPlace };

const placeOf = (context: ServerCallContext) => (context.user as PlacedUser).place;
const isLegacy = (context: ServerCallContext) => context.requestedVersion === '0.3';

const id = z.string().min(1).max(200);
const historyLength = z.int().min(0).optional();
const sending = z.object({
  message: message.extend({ messageId: id, contextId: id.optional(), parts: message.shape.parts.min(1) }),
  historyLength,
});
const listing = z.object({
  pageSize: z.int().min(1).max(100).default(50),
  pageToken: z.string().regex(/^([^_]+_[^_]+)?$/, 'It is not one that this hub gave'),
  statusTimestampAfter: z.iso.datetime({ offset: true }).optional(),
  historyLength,
});

function checked<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  try {
    return validate(schema, value);
  } catch (error) {
    throw new RequestMalformedError(errorInfo(error).message);
  }
}

function shown(task: Task, messages?: number): SdkTask {
  return SdkTask.fromJSON({ ...task, history: messages === 0 ? [] : task.history?.slice(-(messages ?? 0)) });
}

export function requestHandler(core: Core, tasks: Tasks): A2ARequestHandler {
  const configs = new PushConfigs(core, tasks);
  // The transports read only which versions and capabilities there are, and those are the same for every agent.
  const offer = AgentCard.fromJSON(offerAt(''));

  function accept(
    { message: given, configuration }: SendMessageRequest,
    context: ServerCallContext,
    followed: boolean,
  ) {
    const place = placeOf(context);
    const push = configuration?.taskPushNotificationConfig;
    const sent = checked(sending, { ...configuration, message: given && SdkMessage.toJSON(given) });
    if (push) configs.checkAddress(place, push);
    const task = tasks.accept(place, sent.message, followed);
    if (push) configs.set(place, { ...push, taskId: task.id }, isLegacy(context));
    return task;
  }

  function streamOf(task: Task, messages?: number): AsyncGenerator<StreamResponse, void, undefined> {
    const later = tasks.follow(task);
    return (async function* () {
      yield { payload: { $case: 'task', value: shown(task, messages) } };
      for await (const [event] of later) yield StreamResponse.fromJSON(event);
    })();
  }

  function list(request: ListTasksRequest, place: TaskPlace): ListTasksResponse {
    const { pageSize, pageToken, statusTimestampAfter, historyLength } = checked(listing, request);
    if (request.status < 0) throw new RequestMalformedError('status: It is not a state of a task');
    const { tasks: found, total } = core.store.tasks.list(place, {
      contextId: request.contextId || undefined,
      state: request.status ? (taskStateToJSON(request.status) as TaskState) : undefined,
      since: statusTimestampAfter && new Date(statusTimestampAfter).toISOString(),
      before: pageToken ? (pageToken.split('_') as [string, string]) : undefined,
      limit: pageSize + 1,
    });
    const page = found.slice(0, pageSize).map((task) => (request.includeArtifacts ? task : { ...task, artifacts: [] }));
    const last = found.length > pageSize ? page.at(-1) : undefined;
    return {
      tasks: page.map((task) => shown(task, historyLength)),
      nextPageToken: last ? `${last.status.timestamp}_${last.id}` : '',
      pageSize,
      totalSize: total,
    };
  }

  // The two that stream fail before they give a generator: the SDK prints the stack of whatever a generator throws.
  return {
    getAgentCard: async () => offer,
    async getAuthenticatedExtendedAgentCard() {
      throw new UnsupportedOperationError('There is no extended card.');
    },
    async sendMessage(request, context) {
      const { returnImmediately = false, historyLength } = request.configuration ?? {};
      const task = accept(request, context, returnImmediately);
      return shown(returnImmediately ? task : await tasks.settled(task), historyLength);
    },
    sendMessageStream: (request, context) =>
      streamOf(accept(request, context, true), request.configuration?.historyLength),
    resubscribe({ id }, context) {
      const { task } = tasks.get(placeOf(context), id);
      if (isUnderWay(task) || needsInput(task)) return streamOf(task);
      throw new UnsupportedOperationError(`Task "${id}" has ended. Get it instead.`);
    },
    getTask: async (request, context) =>
      shown(tasks.get(placeOf(context), request.id).task, checked(historyLength, request.historyLength)),
    listTasks: async (request, context) => list(request, placeOf(context)),
    cancelTask: async ({ id }, context) => shown(tasks.cancel(placeOf(context), id)),

    createTaskPushNotificationConfig: async (config, context) =>
      configs.set(placeOf(context), config, isLegacy(context)),
    getTaskPushNotificationConfig: async ({ taskId, id }, context) => configs.get(placeOf(context), taskId, id),
    listTaskPushNotificationConfigs: async ({ taskId }, context) => ({
      configs: configs.list(placeOf(context), taskId),
      nextPageToken: '',
    }),
    deleteTaskPushNotificationConfig: async ({ taskId, id }, context) => configs.delete(placeOf(context), taskId, id),
  };
}
