import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildPortal } from './portal.js';

const { values } = parseArgs({
  options: {
    port: { type: 'string', default: '8080' },
    database: { type: 'string', default: join(import.meta.dirname, '../portal.db') },
  },
});

const portal = await buildPortal({ database: values.database });
// Loopback only, since anyone who reaches it can sign in as anyone.
console.log(`The portal is at ${await portal.listen({ host: '127.0.0.1', port: Number(values.port) })}/`);
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => portal.close());
