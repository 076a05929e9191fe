// boardgame.io's server trusts its clients in four ways that no game can correct from inside:
// - it runs any action of its reducer, and some of those replace or patch the stored state;
// - it checks the credentials of one player id, and makes the move under another that the client also gives;
// - it serves a match through any game's channel, with that game's `playerView`;
// - it goes on sending a seat's view to a connection after the seat has changed hands.
// And a client misses any move that is made while its own connection is being set up.
import { AFunction, AList, checkArgument, checkFields, insistOn } from '../../core/arguments.js';
import { isRecord } from '../../core/codec.js';
import { MAKE_MOVE } from './framework.js';
import { OURS } from './game.js';

const KINDS = ['update', 'sync', 'chat'] as const;
type Kind = (typeof KINDS)[number];
type Handler = (...args: unknown[]) => unknown;

interface Socket {
  readonly id: string;
  readonly connected: boolean;
  listeners(kind: Kind): Handler[];
  removeAllListeners(kind: Kind): unknown;
  on(kind: Kind, handler: Handler): unknown;
  disconnect(): unknown;
}

interface Metadata {
  readonly gameName: string;
}

interface Claim {
  readonly playerID?: string | null;
  readonly credentials?: string;
}

interface Server {
  readonly app: {
    readonly _io: { of(name?: string): { on(event: 'connection', then: (socket: Socket) => void): void } };
    emit(event: 'error', error: Error): unknown;
  };
  readonly db: { fetch(matchID: string, what: { metadata: true }): Promise<{ metadata?: Metadata }> };
  readonly auth: { authenticateCredentials(claim: Claim & { metadata: Metadata }): boolean | Promise<boolean> };
  readonly transport: {
    readonly roomInfo: ReadonlyMap<string, ReadonlySet<string>>;
    readonly clientInfo: ReadonlyMap<string, Claim & { readonly socket: Socket }>;
  };
}

const isSeat = (playerID: unknown): boolean => typeof playerID === 'string' && /^\d+$/.test(playerID);

/** An update as a move by the player whose credentials will be checked; `undefined` if it is no move at all. */
function asOwnMove([action, stateID, matchID, playerID]: readonly unknown[]): unknown[] | undefined {
  if (!isRecord(action) || action.type !== MAKE_MOVE || !isRecord(action.payload)) return undefined;
  const { type, args, credentials } = action.payload;
  if (typeof type !== 'string' || !isSeat(playerID)) return undefined;
  return [{ type: MAKE_MOVE, payload: { type, args, credentials, playerID } }, stateID, matchID, playerID];
}

async function dropUnseated({ transport, auth }: Server, matchID: string, metadata: Metadata): Promise<void> {
  for (const id of [...(transport.roomInfo.get(matchID) ?? [])]) {
    const { playerID, credentials, socket } = transport.clientInfo.get(id) ?? {};
    if (!isSeat(playerID)) continue;
    if (!(await auth.authenticateCredentials({ playerID, credentials, metadata }))) socket?.disconnect();
  }
}

interface Message {
  readonly kind: Kind;
  readonly matchID: string;
  readonly args: readonly unknown[];
}

/** The arguments to pass on to boardgame.io, or `undefined` to drop the message. */
async function admitted(
  server: Server,
  game: { readonly name?: string },
  { kind, matchID, args }: Message,
): Promise<readonly unknown[] | undefined> {
  const { metadata } = await server.db.fetch(matchID, { metadata: true });
  if (metadata && metadata.gameName !== game.name) return undefined;
  if (!(OURS in game) || kind === 'chat') return args;
  if (kind === 'sync') return isSeat(args[1] ?? '0') ? args : undefined;
  const move = asOwnMove(args);
  if (!metadata || !move) return undefined;
  await dropUnseated(server, matchID, metadata);
  return move;
}

/** Runs the jobs that have the same key one after another. A job must not fail. */
function queue(): (key: string, job: () => Promise<void>) => Promise<void> {
  const lasts = new Map<string, Promise<void>>();
  return async (key, job) => {
    const last = (lasts.get(key) ?? Promise.resolve()).then(job);
    lasts.set(key, last);
    await last;
    if (lasts.get(key) === last) lasts.delete(key);
  };
}

/**
 * Makes boardgame.io's `Server` with these options, guarded against altered clients. Other games may be among the
 * `games`; they are only kept from each other's matches.
 */
export function guardedServer<Options extends { readonly games: readonly { readonly name?: string }[] }, Made>(
  Server: (options: Options) => Made,
  options: NoInfer<Options>,
): Made {
  insistOn('guardedServer', [
    ...checkArgument('Server', AFunction, Server),
    ...checkFields('options', { games: AList }, options),
  ]);
  const made = Server(options);
  const server = made as Server;
  const [bySocket, byMatch] = [queue(), queue()];

  function guard(game: { readonly name?: string }, socket: Socket, kind: Kind): void {
    const handlers = socket.listeners(kind);
    async function handle(message: Message): Promise<void> {
      try {
        const args = await admitted(server, game, message);
        if (!args || (kind === 'sync' && !socket.connected)) return;
        for (const handler of handlers) await handler(...args);
      } catch (error) {
        socket.disconnect();
        server.app.emit('error', error instanceof Error ? error : new Error(String(error)));
      }
    }
    socket.removeAllListeners(kind);
    socket.on(kind, (...args) => {
      const matchID = args[kind === 'update' ? 2 : 0];
      if (typeof matchID !== 'string') return;
      void bySocket(socket.id, () => byMatch(matchID, () => handle({ kind, matchID, args })));
    });
  }

  // `Server` has given each game a name by now, and its own handlers are on a socket before these.
  for (const game of options.games) {
    server.app._io.of(game.name).on('connection', (socket) => KINDS.forEach((kind) => guard(game, socket, kind)));
  }
  return made;
}
