import { join } from 'node:path';
import cookies from '@fastify/cookie';
import files from '@fastify/static';
import Fastify from 'fastify';
import { Checker } from './checker.js';
import { openDatabase } from './database.js';
import { saveRoutes } from './saves.js';
import { scoreRoutes } from './scores.js';
import { signInRoutes } from './sign-in.js';

/**
 * @param {object} options
 * @param {string} options.database A file, or `:memory:`.
 * @param {() => string} [options.today] The UTC date whose challenges are ranked.
 * @param {Pick<Checker, 'check' | 'close'>} [options.checker]
 */
export async function buildPortal({
  database,
  today = () => new Date().toISOString().slice(0, 10),
  checker = new Checker(),
}) {
  const db = openDatabase(database);
  // Without coercion, a save of `null` or a score of "7" is refused and not guessed at.
  const portal = Fastify({ logger: { level: 'error' }, ajv: { customOptions: { coerceTypes: false } } });
  portal.addHook('onClose', async () => {
    await checker.close();
    db.close();
  });
  await portal.register(cookies);
  await portal.register(files, { root: join(import.meta.dirname, '../public') });
  await portal.register(files, { root: join(import.meta.dirname, '../site'), prefix: '/game/', decorateReply: false });
  signInRoutes(portal);
  saveRoutes(portal, db);
  scoreRoutes(portal, db, checker, today);
  return portal;
}
