import { find } from './page.js';

const AD_MS = 5000;

/**
 * The game offers a break before each next round. A real portal would let most of them pass.
 * @param {import('trio-arcade/embed').TrioArcadeElement} arcade
 */
export function showAds(arcade) {
  const [ad, skip] = [find('#ad'), find('#skip')];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  function end() {
    clearTimeout(timer);
    ad.hidden = true;
    arcade.continue();
  }
  arcade.breaks = true;
  arcade.addEventListener('break', () => {
    ad.hidden = false;
    skip.focus();
    timer = setTimeout(end, AD_MS);
  });
  skip.addEventListener('click', end);
}
