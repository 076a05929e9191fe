// Bundles the table and serves it to this machine alone. `npm run web -- 9000` chooses the port.
import { fileURLToPath } from 'node:url';
import { context } from 'esbuild';

const bundler = await context({
  absWorkingDir: fileURLToPath(import.meta.resolve('.')),
  entryPoints: ['index.html', 'main.ts', 'host/worker.ts', 'styles/all.css'],
  loader: { '.html': 'copy' },
  bundle: true,
  splitting: true,
  format: 'esm',
  sourcemap: true,
  outdir: 'served',
  write: false,
  logLevel: 'warning',
});

try {
  const [port] = process.argv.slice(2).map(Number);
  const served = await bundler.serve({ host: '127.0.0.1', ...(port !== undefined && { port }) });
  console.log(`The table is at http://127.0.0.1:${served.port}/`);
} catch (error) {
  console.error(`Cannot serve the table: ${error.message}`);
  await bundler.dispose();
  process.exitCode = 1;
}
