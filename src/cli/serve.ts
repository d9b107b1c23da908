import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import sirv from 'sirv';
import { PAGE_HEADERS } from '../base/page-headers.ts';
import { Refusal } from '../base/refusal.ts';
import { wholeNumber } from './arguments.ts';

// A browser keeps projects by host and port, so neither may change from one run or release to the next.
const HOST = '127.0.0.1';
const DEFAULT_PORT = 5484;

// The command is built into dist/cli, and the page into dist/page.
const PAGE_FOLDER = fileURLToPath(new URL('../page', import.meta.url));

async function serve({ port }: { port: number }): Promise<void> {
  if (!existsSync(PAGE_FOLDER)) throw new Refusal('The page is not built. Run `npm run build`.');
  // `dev` looks files up at each request, so that a running server follows a rebuild or an upgrade.
  const sendFile = sirv(PAGE_FOLDER, { dev: true, etag: true });
  const server = createServer((request, response) => {
    response.setHeaders(new Map(Object.entries(PAGE_HEADERS)));
    sendFile(request, response);
  });
  await once(server.listen(port, HOST), 'listening').catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EADDRINUSE') throw error;
    throw new Refusal(
      `Port ${port} is in use. If Lithoscope is already running, open http://${HOST}:${port}/. ` +
        'Otherwise free the port or give --port; the browser keeps separate projects for each port.',
    );
  });
  console.log(`http://${HOST}:${(server.address() as AddressInfo).port}/`);
  console.error('Open this address in a browser. Ctrl+C stops the server.');
}

export const serveCommand = new Command('serve')
  .description('serve the page on this computer')
  .option('--port <n>', 'port to listen on', wholeNumber(0, 65_535), DEFAULT_PORT)
  .action(serve);
