import { Refusal } from './refusal.js';
import { playerOf, requireAccount } from './sign-in.js';

const GAMES = ['pacman', 'dice-duel', 'robot-lab'];
const ROWS = 10;

/**
 * @param {import('fastify').FastifyInstance} portal
 * @param {import('better-sqlite3').Database} db
 * @param {Pick<import('./checker.js').Checker, 'check'>} checker
 * @param {() => string} today
 */
export function scoreRoutes(portal, db, checker, today) {
  const keepBest = db.prepare(`
    INSERT INTO scores VALUES (:day, :game, :player, :score, :postedMs, :replay)
    ON CONFLICT DO UPDATE SET score = excluded.score, posted_ms = excluded.posted_ms, replay = excluded.replay
    WHERE excluded.score > score`);
  const select = db.prepare(`
    SELECT * FROM (
      SELECT player AS name, score, rank() OVER (ORDER BY score DESC) AS rank,
        row_number() OVER (ORDER BY score DESC, posted_ms) AS place
      FROM scores WHERE day = :day AND game = :game
    ) WHERE place <= ${ROWS} OR name = :player ORDER BY place`);

  /**
   * The best, and the player's own row wherever it stands. Equal scores share a rank.
   * @param {string} day
   * @param {string} game
   * @param {string} [player]
   */
  function rowsOf(day, game, player = '') {
    const rows = /** @type {import('trio-arcade/embed').LeaderboardRow[]} */ (select.all({ day, game, player }));
    return rows.map(({ name, score, rank }) => ({ name, score, rank, isYou: name === player }));
  }

  portal.get('/api/scores', (request) =>
    Object.fromEntries(GAMES.map((game) => [game, rowsOf(today(), game, playerOf(request))])),
  );

  const body = {
    type: 'object',
    required: ['account', 'replay', 'score'],
    properties: {
      account: { type: 'string' },
      replay: { type: 'string', maxLength: 50_000 },
      score: { type: 'integer' },
    },
  };
  portal.post('/api/scores', { schema: { body } }, async (request) => {
    const { account, replay, score } = /** @type {{ account: string, replay: string, score: number }} */ (request.body);
    requireAccount(request, account);
    const day = today();
    const verdict = await checker.check(account, replay, day);
    if (!verdict.ok) throw new Refusal(422, verdict.message);

    if (verdict.score !== score) throw new Refusal(422, `This replay scores ${verdict.score}, not ${score}.`);
    keepBest.run({ day, game: verdict.game, player: account, score, postedMs: Date.now(), replay });
    return { rows: rowsOf(day, verdict.game, account) };
  });
}
