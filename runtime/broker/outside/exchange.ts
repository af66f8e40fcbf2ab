// One HTTP request and its reply, on node:http: `fetch` and its streams would cost as much as the rest of a hop.
import { request as httpRequest, type IncomingHttpHeaders, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { text as readText } from 'node:stream/consumers';

export interface OutboundRequest {
  method: string;
  /** With lower-case names. */
  headers: Record<string, string>;
  body?: string;
  signal?: AbortSignal;
}

export interface Reply {
  status: number;
  headers: IncomingHttpHeaders;
  /** The body, as it arrives. */
  chunks(): AsyncGenerator<Buffer>;
  text(): Promise<string>;
  discard(): void;
}

const LARGEST_REPLY_MB = 32;

function replyOf(response: IncomingMessage): Reply {
  async function* chunks(): AsyncGenerator<Buffer> {
    let bytes = 0;
    for await (const chunk of response) {
      bytes += chunk.length;
      if (bytes > LARGEST_REPLY_MB * 2 ** 20) throw new Error(`its reply is over ${LARGEST_REPLY_MB} MB`);
      yield chunk;
    }
  }
  const text = () => readText(chunks());
  // A body that has arrived whole is drained, which keeps its connection for the next request.
  const discard = () => void (response.complete ? response.resume() : response.destroy());
  return { status: response.statusCode ?? 0, headers: response.headers, chunks, text, discard };
}

export function exchange(url: URL, { body, ...options }: OutboundRequest): Promise<Reply> {
  const request = url.protocol === 'https:' ? httpsRequest : httpRequest;
  return new Promise((resolve, reject) => {
    request(url, options, (response) => resolve(replyOf(response)))
      .on('error', reject)
      .end(body);
  });
}

export function isSuccess({ status }: Reply): boolean {
  return status >= 200 && status < 300;
}
