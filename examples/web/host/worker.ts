// The host's end of the line. It has a thread of its own, so the page holds no state and never waits for the bot.
import { describeProblem } from 'hexcounter';
import { loadBot } from '../games.js';
import type { Opening, Report, Request } from '../messages.js';
import { Host } from './host.js';
import { open } from './open.js';

const tell = (report: Report): void => self.postMessage(JSON.stringify(report));

let host: Host | undefined;

/** The game in progress goes on unless the new one opens. */
async function replace(opening: Opening): Promise<void> {
  const opened = await open(opening);
  if (opened._tag === 'Left') return tell({ type: 'not-opened', problems: opened.left.map(describeProblem) });
  const { game, state } = opened.right;
  const { side } = opening;
  const solo = side === null ? undefined : { side, bot: await loadBot(game.id) };
  host?.close();
  tell({ type: 'opened', game: game.id, scenario: state.scenario });
  host = new Host(opened.right, solo, tell);
}

async function serve(request: Request): Promise<void> {
  try {
    if (request.type === 'open') await replace(request);
    else host?.serve(request);
  } catch (error) {
    const message = `The host failed: ${String(error)}`;
    tell(
      request.type === 'open' ? { type: 'not-opened', problems: [message] } : { type: 'refused', refusal: { message } },
    );
  }
}

self.addEventListener('message', ({ data }: MessageEvent<string>) => void serve(JSON.parse(data) as Request));
