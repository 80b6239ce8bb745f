import { expect, it } from 'vitest';
import { uploadFaults } from '../../build/check-upload';
import { PORTALS } from '../../build/editions';

const bytes = (text) => new TextEncoder().encode(text);
const page = (...addresses) => bytes(addresses.map((address) => `<script src="${address}"></script>`).join(''));
const FINE = { 'index.html': page('./game.js'), 'game.js': bytes('play()') };

it('passes a plain site for itch.io', () => expect(uploadFaults('itch', FINE)).toEqual([]));

it.each([
  ['itch', { 'game/index.html': page() }, 'no index.html at the root'],
  ['itch', { ...FINE, 'index.html': page('./Game.js') }, 'asks for ./Game.js'],
  ['itch', { ...FINE, 'index.html': page(PORTALS.poki.sdk) }, 'asks for https://'],
  ['itch', { ...FINE, ['a'.repeat(241)]: bytes('') }, 'longest path is 241'],
  ['itch', { ...FINE, ...Array(999).fill(bytes('')) }, 'files is 1001'],
  ['itch', { ...FINE, 'game.js': bytes('navigator.serviceWorker') }, 'service worker'],
  ['itch', { ...FINE, 'game.js': bytes('window.PokiSDK') }, 'adapter for poki'],
  ['youtube', { 'index.html': page(PORTALS.youtube.sdk), 'a b.png': bytes('') }, 'name a b.png'],
  ['youtube', { 'index.html': page(PORTALS.youtube.sdk), 'a.js': bytes('on("visibilitychange")') }, 'Page Visibility'],
  ['youtube', { 'index.html': page(PORTALS.youtube.sdk), 'a.js': bytes('localStorage.getItem') }, 'storage'],
  ['crazygames', FINE, 'does not load the SDK'],
  ['poki', { 'index.html': page(PORTALS.poki.sdk), 'film.mp4': new Uint8Array(5e6) }, 'limit is 5000000'],
])('%s, case %#', (portal, files, cause) => {
  expect(uploadFaults(portal, files)).toEqual([expect.stringContaining(cause)]);
});
