// The page: its bar, the start screen, and the line to the host.
import { connect } from './connect.js';
import { button, download, h, isTyping } from './dom.js';
import { loadGame } from './games.js';
import type { Report, Request } from './messages.js';
import { StartScreen } from './start.js';
import { Client } from './table/client.js';

const places = { room: h('main', ''), title: h('h1', '', 'hexcounter'), tracks: h('dl', 'tracks') };
let client: Client | undefined;

async function hear(report: Report): Promise<void> {
  switch (report.type) {
    case 'opened': {
      const game = await loadGame(report.game);
      client?.close();
      client = new Client(game, report.scenario, places, send);
      return start.hide();
    }
    case 'not-opened':
      places.room.ariaBusy = 'false';
      return start.complain(report.problems);
    case 'position':
      return client?.take(report);
    case 'refused':
      return client?.refuse(report.refusal);
    case 'saved':
      return download(report.name, report.text);
  }
}

// Reports are heard in their order, even while a game's code is still on its way.
let heard = Promise.resolve();
const post = connect((report) => {
  heard = heard.then(() => hear(report)).catch(reportError);
});

function send(request: Request): void {
  places.room.ariaBusy = 'true';
  post(request);
}

const start = new StartScreen((opening) => {
  if (!client || client.isSaved || confirm('The game in progress is not saved. Leave it?')) send(opening);
});

const actions = h(
  'nav',
  '',
  button('Undo', () => send({ type: 'undo' }), { title: 'Ctrl+Z' }),
  button('Redo', () => send({ type: 'redo' }), { title: 'Ctrl+Shift+Z' }),
  button('Save', () => send({ type: 'save' })),
  button('Load', () => start.showForFile()),
  button('New game', () => start.show()),
);
document.body.append(h('header', 'bar', places.title, places.tracks, actions), places.room, start.element);
start.show();

window.addEventListener('keydown', (event) => {
  if (event.key.toLowerCase() !== 'z' || !(event.ctrlKey || event.metaKey) || isTyping(event)) return;
  event.preventDefault();
  send({ type: event.shiftKey ? 'redo' : 'undo' });
});
window.addEventListener('beforeunload', (event) => client && !client.isSaved && event.preventDefault());
window.addEventListener('error', ({ message }) =>
  client?.refuse({ message: `The table failed, but the game can be saved. ${message}` }),
);
