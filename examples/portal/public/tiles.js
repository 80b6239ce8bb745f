import { call, find, say } from './page.js';

/** @import { LeaderboardRow, TrioArcadeElement } from 'trio-arcade/embed' */

const GAMES = [
  { game: 'pacman', title: 'Pacman', mode: 'journey' },
  { game: 'dice-duel', title: 'DiceDuel', mode: 'quest' },
  { game: 'robot-lab', title: 'RobotLab', mode: 'puzzles' },
];
const ROWS_ON_A_TILE = 3;

/**
 * @param {string} game
 * @param {LeaderboardRow[]} rows
 */
function showRows(game, rows) {
  const shown = rows.filter(({ isYou }, index) => isYou || index < ROWS_ON_A_TILE);
  find(`#${game} ol`).replaceChildren(
    ...shown.map(({ name, score, rank, isYou }) => {
      const line = Object.assign(document.createElement('li'), { value: rank, className: isYou ? 'you' : '' });
      line.append(name, ' ', Object.assign(document.createElement('b'), { textContent: score.toLocaleString() }));
      return line;
    }),
  );
}

/** @param {TrioArcadeElement} arcade */
export function showTiles(arcade) {
  /** @param {import('trio-arcade/embed').RoundRequest} round */
  function start(round) {
    arcade.start(round);
    arcade.scrollIntoView({ block: 'nearest' });
  }
  for (const { game, title, mode } of GAMES) {
    const tile = find('article', document.importNode(/** @type {HTMLTemplateElement} */ (find('#tile')).content, true));
    Object.assign(tile, { id: game, ariaLabel: title });
    find('h2', tile).textContent = title;
    find('.play', tile).addEventListener('click', () => start({ game, mode }));
    find('.daily', tile).addEventListener('click', () => start({ game, daily: '1' }));
    find('#tiles').append(tile);
  }
  /** @type {Promise<Record<string, LeaderboardRow[]>>} */
  const scores = call('GET', 'scores');
  scores.then((all) => {
    for (const [game, rows] of Object.entries(all)) showRows(game, rows);
  }, say);
}

/**
 * @param {TrioArcadeElement} arcade
 * @param {string | undefined} account
 */
export function postScores(arcade, account) {
  let ends = 0;
  arcade.addEventListener('end', async ({ detail: { game, daily, score, replay } }) => {
    const end = ++ends;
    if (!daily) return;
    if (!account) return say('Sign in to have your next score ranked.');
    try {
      /** @type {{ rows: LeaderboardRow[] }} */
      const { rows } = await call('POST', 'scores', { account, score, replay });
      showRows(game, rows);
      // The game would show it on whichever round ended last.
      if (end === ends) arcade.leaderboard({ title: 'Today at Foxhole', rows });
    } catch (error) {
      say(error);
    }
  });
}
