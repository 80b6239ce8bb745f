import { showAds } from './ads.js';
import { call, find, say } from './page.js';
import { keepSaves } from './saves.js';
import { postScores, showTiles } from './tiles.js';

const COLORS = {
  ink: '#1d130e',
  dusk: '#4a2612',
  panel: '#2b1c15',
  raised: '#4d3324',
  line: '#7a5238',
  text: '#fff4e6',
  'soft-text': '#e3c7ab',
  gold: '#ff9440',
  violet: '#a8430f',
};

/** @param {string} path */
const textAt = async (path) => (await fetch(path)).text();

/** @type {[{ name?: string }, string, string]} */
const [{ name }, logo, pack] = await Promise.all([
  call('GET', 'session'),
  textAt('logo.svg'),
  textAt('game/pack.json'),
]);

const arcade = document.createElement('trio-arcade');
arcade.addEventListener('error', ({ detail }) => say(detail.message));
arcade.configure({
  shareUrl: location.href,
  hide: ['quit'],
  brand: { title: 'Foxhole Games', logo: `data:image/svg+xml,${encodeURIComponent(logo)}`, colors: COLORS },
  pack,
});
showAds(arcade);
showTiles(arcade);
postScores(arcade, name);
// A guest's progress stays in the browser, and apart from every account's.
if (name) {
  arcade.player = { name };
  keepSaves(arcade, name);
}
find('#game').prepend(arcade);

find(name ? '#signed-in' : '#sign-in').hidden = false;
find('#name').textContent = name ?? '';
const reload = () => location.reload();
find('#sign-out').addEventListener('click', () => call('DELETE', 'session').then(reload, say));
find('#sign-in').addEventListener('submit', (event) => {
  event.preventDefault();
  call('POST', 'session', { name: /** @type {HTMLInputElement} */ (find('input')).value }).then(reload, say);
});
