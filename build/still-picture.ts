import { existsSync, readFileSync } from 'node:fs';

function sourceOf(picture: string): string {
  const file = ['lantern', 'classic'].map((theme) => `assets/${theme}/${picture}.svg`).find(existsSync);
  if (!file) throw new Error(`There is no picture ${picture}`);
  return readFileSync(file, 'utf8');
}

const addressOf = (svg: string): string => `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`;

/** A picture of the `lantern` theme as a `data:` address. */
export function wholeOf(picture: string): string {
  return addressOf(sourceOf(picture));
}

/** The same, but of a strip of square frames only the one at `frame`. */
export function stillOf(picture: string, frame = 0): string {
  const svg = sourceOf(picture).replace(/<svg[^>]*>/, (tag) => {
    const [x = 0, y = 0, width = 0, height = 0] = /viewBox="([^"]+)"/.exec(tag)?.[1]?.split(' ').map(Number) ?? [];
    if (width <= height || width % height !== 0) return tag;
    return tag
      .replace(/ (width|height)="[^"]*"/g, '')
      .replace(/viewBox="[^"]*"/, `viewBox="${x + frame * height} ${y} ${height} ${height}" width="100" height="100"`);
  });
  return addressOf(svg);
}
