// A stand-in for real accounts: whoever gives a name is that player. Replace this file with your own sign-in.
import { Refusal } from './refusal.js';

const NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._'-]{0,23}$/u;

/** @param {import('fastify').FastifyRequest} request */
export function playerOf({ cookies: { player } }) {
  return player && NAME.test(player) ? player : undefined;
}

/**
 * Another tab may have signed in as someone else, so whatever is stored names the account that it was played under.
 * @param {import('fastify').FastifyRequest} request
 * @param {string} account
 */
export function requireAccount(request, account) {
  if (playerOf(request) !== account) throw new Refusal(401, 'You are no longer signed in under this name.');
}

/** @param {import('fastify').FastifyInstance} portal */
export function signInRoutes(portal) {
  const body = { type: 'object', required: ['name'], properties: { name: { type: 'string' } } };
  portal.post('/api/session', { schema: { body } }, (request, reply) => {
    const name = /** @type {{ name: string }} */ (request.body).name.trim().normalize();
    if (!NAME.test(name)) throw new Refusal(400, 'A name has 1 to 24 letters, digits or spaces.');
    return reply.setCookie('player', name, { path: '/', httpOnly: true, sameSite: 'lax' }).send({ name });
  });
  portal.get('/api/session', (request) => ({ name: playerOf(request) }));
  portal.delete('/api/session', (_request, reply) => reply.clearCookie('player', { path: '/' }).send({}));
}
