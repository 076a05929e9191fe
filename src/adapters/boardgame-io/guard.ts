// boardgame.io's server trusts its clients in four ways that no game can correct from inside:
// - it runs any action of its reducer, and some of those replace or patch the stored state;
// - it checks the credentials of one player id, and makes the move under another that the client also gives;
// - it serves a match through any game's channel, with that game's `playerView`;
// - it goes on sending a seat's view to a connection after the seat has changed hands.
import { isRecord } from '../../core/codec.js';
import { MAKE_MOVE } from './framework.js';
import { OURS } from './game.js';

type Packet = unknown[];

interface Socket {
  use(middleware: (packet: Packet, pass: () => void) => void): unknown;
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
  readonly app: { readonly _io: { of(name: string): { on(event: 'connection', then: (socket: Socket) => void): void } } };
  readonly db: { fetch(matchID: string, what: { metadata: true }): Promise<{ metadata?: Metadata }> };
  readonly auth: { authenticateCredentials(claim: Claim & { metadata: Metadata }): boolean | Promise<boolean> };
  readonly transport: {
    readonly roomInfo: ReadonlyMap<string, ReadonlySet<string>>;
    readonly clientInfo: ReadonlyMap<string, Claim & { readonly socket: Socket }>;
  };
}

const isSeat = (playerID: unknown): boolean => typeof playerID === 'string' && /^\d+$/.test(playerID);

/** Makes an update a move by the player whose credentials will be checked; false if it is no move at all. */
function mendUpdate(packet: Packet): boolean {
  const [, action, , , playerID] = packet;
  if (!isRecord(action) || action.type !== MAKE_MOVE || !isRecord(action.payload) || !isSeat(playerID)) return false;
  const { type, args, credentials } = action.payload;
  packet[1] = { type: MAKE_MOVE, payload: { type, args, credentials, playerID } };
  return typeof type === 'string';
}

async function dropUnseated({ transport, auth }: Server, matchID: string, metadata: Metadata): Promise<void> {
  for (const id of [...(transport.roomInfo.get(matchID) ?? [])]) {
    const { playerID, credentials, socket } = transport.clientInfo.get(id) ?? {};
    if (!isSeat(playerID)) continue;
    if (!(await auth.authenticateCredentials({ playerID, credentials, metadata }))) socket?.disconnect();
  }
}

async function admits(server: Server, name: string, isOurs: boolean, packet: Packet): Promise<boolean> {
  const [kind] = packet;
  if (kind !== 'update' && kind !== 'sync' && kind !== 'chat') return true;
  const matchID = packet[kind === 'update' ? 3 : 1];
  if (typeof matchID !== 'string') return false;
  const { metadata } = await server.db.fetch(matchID, { metadata: true });
  if (metadata && metadata.gameName !== name) return false;
  if (!isOurs || kind === 'chat') return true;
  if (kind === 'sync') return isSeat(packet[2] ?? '0');
  if (!metadata || !mendUpdate(packet)) return false;
  await dropUnseated(server, matchID, metadata);
  return true;
}

/**
 * Makes boardgame.io's `Server` with these options, guarded against altered clients. Other games may be among the
 * `games`; they are only kept from each other's matches.
 */
export function guardedServer<Options extends { readonly games: readonly { readonly name?: string }[] }, Made>(
  Server: (options: Options) => Made,
  options: NoInfer<Options>,
): Made {
  const made = Server(options);
  const server = made as Server;
  for (const game of options.games) {
    const { name = 'default' } = game;
    server.app._io.of(name).on('connection', (socket) => {
      // A check waits for the storage, and packets must keep their order.
      let last: Promise<unknown> = Promise.resolve();
      socket.use((packet, pass) => {
        last = last
          .then(() => admits(server, name, OURS in game, packet))
          .then(
            (isAdmitted) => isAdmitted && pass(),
            () => socket.disconnect(),
          );
      });
    });
  }
  return made;
}
