// Bundles the table, again at each change, and serves it to this machine alone. `npm run web -- 9000` chooses the port.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { context, stop } from 'esbuild';

const outdir = mkdtempSync(join(tmpdir(), 'hexcounter-web-'));
process.on('exit', () => {
  // esbuild's own process would otherwise live on, and keep the port.
  stop();
  rmSync(outdir, { recursive: true, force: true });
});
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit());

const bundler = await context({
  absWorkingDir: fileURLToPath(import.meta.resolve('./')),
  entryPoints: ['index.html', 'main.ts', 'host/worker.ts', 'styles/all.css'],
  loader: { '.html': 'copy' },
  bundle: true,
  splitting: true,
  format: 'esm',
  sourcemap: true,
  outdir,
  logLevel: 'warning',
});

try {
  await bundler.rebuild();
  await bundler.watch();
  // The bundler's own server would build everything again for each chunk that the page asks for.
  const server = await context({});
  const [port] = process.argv.slice(2).map(Number);
  const served = await server.serve({ servedir: outdir, host: '127.0.0.1', port });
  console.log(`The table is at http://127.0.0.1:${served.port}/`);
} catch (error) {
  console.error(`Cannot serve the table: ${error.message}`);
  process.exit(1);
}
