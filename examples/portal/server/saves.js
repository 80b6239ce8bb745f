import { mergeSaves } from 'trio-arcade/save';
import { Refusal } from './refusal.js';
import { playerOf, requireAccount } from './sign-in.js';

/** @typedef {{ save: string | null, revision: number }} Stored */

/** A save has up to 5 MiB of text, which grows as JSON inside JSON. */
const BODY_LIMIT = 12 * 1024 * 1024;

/**
 * @param {import('fastify').FastifyInstance} portal
 * @param {import('better-sqlite3').Database} db
 */
export function saveRoutes(portal, db) {
  const select = db.prepare('SELECT save, revision FROM saves WHERE player = ?');
  const replace = db.prepare('REPLACE INTO saves (player, save, revision) VALUES (?, ?, ?)');
  /** @param {string} player */
  const storedFor = (player) => /** @type {Stored | undefined} */ (select.get(player)) ?? { save: null, revision: 0 };

  portal.get('/api/save', (request) => {
    const account = playerOf(request);
    if (!account) throw new Refusal(401, 'Sign in first.');
    return { account, ...storedFor(account) };
  });

  const body = {
    type: 'object',
    required: ['account', 'save', 'revision'],
    properties: { account: { type: 'string' }, save: { type: 'string' }, revision: { type: 'integer' } },
  };
  portal.put('/api/save', { schema: { body }, bodyLimit: BODY_LIMIT }, (request) => {
    const { account, save, revision } = /** @type {Stored & { account: string }} */ (request.body);
    requireAccount(request, account);
    const stored = storedFor(account);
    // Merging every time would bring back the mazes that the player has deleted.
    const hasOtherDevice = revision !== stored.revision;
    const next = merge(hasOtherDevice ? stored.save : null, save);
    replace.run(account, next, stored.revision + 1);
    // A page that is behind keeps its old revision, since its game may have sent more saves before it takes this one in.
    return hasOtherDevice ? { revision, merged: next } : { revision: revision + 1 };
  });
}

/** @type {typeof mergeSaves} */
function merge(stored, sent) {
  try {
    return mergeSaves(stored, sent);
  } catch (error) {
    throw new Refusal(422, /** @type {Error} */ (error).message);
  }
}
