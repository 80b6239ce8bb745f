import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';

import { type Command, Refusal, readArguments, wholeNumber, wrongUsage } from '../command';
import { siteFolder } from './site-folder';

const USUAL_PORT = '4173';
const HIGHEST_PORT = 65_535;

function explain({ code, message }: NodeJS.ErrnoException, host: string, port: number): string {
  if (code === 'EADDRINUSE')
    return `Port ${port} is already in use. Choose another with --port, or --port 0 for any free one.`;
  if (code === 'EACCES') return `You may not use port ${port}. Choose one above 1023 with --port.`;
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND') return `${host} is not an address of this computer.`;
  return message;
}

export const serveCommand: Command = {
  words: ['serve'],
  usage: '[--port N] [--host ADDRESS]',
  summary: 'Serves the game, to this computer alone unless --host says otherwise. It is the default command.',
  async run(args) {
    const { values } = readArguments(args, {
      options: { port: { type: 'string', default: USUAL_PORT }, host: { type: 'string', default: '127.0.0.1' } },
    });
    const { host } = values;
    const port = wholeNumber(values.port) ?? -1;
    if (port < 0 || port > HIGHEST_PORT) {
      throw wrongUsage(`--port must be a whole number from 0 to ${HIGHEST_PORT}, not ${JSON.stringify(values.port)}.`);
    }
    // Node would take an empty host as "listen on every interface".
    if (host.trim() === '') throw wrongUsage('--host needs an address.');

    // Imported here, so that the other commands start without it.
    const { answerFrom } = await import('./answer');
    const server = createServer(answerFrom(siteFolder()));
    await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
      throw new Refusal(explain(error, host, port), 1);
    });
    const address = `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`;
    return `Trio Arcade is at ${address}\nPress Ctrl+C to stop.`;
  },
};
