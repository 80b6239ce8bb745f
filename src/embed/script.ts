// embed.js, which lies beside the game's index.html.
import { TrioArcadeElement } from './element';

const script = document.currentScript;
if (script instanceof HTMLScriptElement && script.src) {
  TrioArcadeElement.defaultSrc = new URL('index.html', script.src).href;
}
