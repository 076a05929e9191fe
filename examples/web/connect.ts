// The table's end of the line. To play over a network, put a WebSocket here.
import type { Report, Request } from './messages.js';

export type Send = (request: Request) => void;

export function connect(hear: (report: Report) => void): Send {
  const host = new Worker('host/worker.js', { type: 'module' });
  host.addEventListener('message', ({ data }: MessageEvent<string>) => hear(JSON.parse(data) as Report));
  host.addEventListener('error', () => hear({ type: 'not-opened', problems: ['The host could not be started.'] }));
  return (request) => host.postMessage(JSON.stringify(request));
}
