import { readFileSync } from 'node:fs';
import { FONT } from '../build/font';
import { stillOf, wholeOf } from '../build/still-picture.ts';
import type { CoverArt, Figure } from './cover-art.ts';

const STYLES = readFileSync(new URL('cover.css', import.meta.url), 'utf8');

/** Round-ended strokes, each lighter and thinner than the one below it. */
function hedge(path: string): string {
  const strokes = [
    'stroke="#0a3320" stroke-width="13"',
    'stroke="#2f9a3e" stroke-width="11"',
    'stroke="#58c64e" stroke-width="8" stroke-dasharray="0 5" transform="translate(0 -1.5)"',
    'stroke="#a5ec6e" stroke-width="2" stroke-dasharray="0 7" transform="translate(0 -2.5)"',
  ];
  return `<svg viewBox="0 0 100 100">${strokes.map((stroke) => `<path d="${path}" ${stroke}/>`).join('')}</svg>`;
}

function contentOf(figure: Figure): string {
  if ('hedge' in figure) return hedge(figure.hedge);
  if ('crate' in figure) return `<b class="crate" style="--number: ${figure.crate}">${figure.crate}</b>`;
  const image = `<img src="${figure.isWhole ? wholeOf(figure.picture) : stillOf(figure.picture, figure.frame)}">`;
  return figure.on ? `<span class="block" style="background: ${figure.on}">${image}</span>` : image;
}

function placed(figure: Figure): string {
  const { x, y, size, tilt = 0, isMirrored } = figure;
  const style = `left: ${x}em; top: ${y}em; width: ${size}em; rotate: ${tilt}deg; scale: ${isMirrored ? -1 : 1} 1`;
  // A square cover would show a sliver of it.
  const isAside = (x < 0 || x > 100) && !('isWhole' in figure);
  return `<div class="${isAside ? 'aside' : ''}" style="${style}">${contentOf(figure)}</div>`;
}

/** It fills a window of any shape. */
export function coverPage({ backdrop, light, titleColour, figures }: CoverArt, title?: string): string {
  return `<!doctype html>
    <style>@font-face { font-family: Fredoka; font-weight: 300 700; src: url(data:font/woff2;base64,${readFileSync(FONT, 'base64')}) } ${STYLES}</style>
    <body style="--centre: ${light[0]}; --edge: ${light[1]}; --title: ${titleColour}; --letters: ${title?.length}">
      <img class="backdrop" src="${stillOf(backdrop)}"><div class="light"></div>
      <main>${figures.map(placed).join('')}</main>${title ? `<h1>${title}</h1>` : ''}`;
}
