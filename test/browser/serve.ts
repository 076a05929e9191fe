// Starts the table as `npm run web` does, on a free port.
import { spawn } from 'node:child_process';
import { findChromium } from './chromium.js';

export default async function serve({ provide }) {
  findChromium();
  const server = spawn(process.execPath, ['examples/web/serve.js', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
  const said = await new Promise<string>((resolve, reject) => {
    server.stdout.once('data', (data) => resolve(String(data)));
    server.once('exit', () => reject(new Error('The server of examples/web did not start')));
  });
  provide('address', /http:\S+/.exec(said)?.[0]);
  return () => server.kill();
}
