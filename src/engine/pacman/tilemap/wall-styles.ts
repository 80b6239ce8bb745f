import { token } from '../../../theme/look';
import { createCanvas } from '../../pictures';

/** How far a wall stands back from its cell's edge, in cells. The gap widens the corridors and holds the glow. */
export const INSET = 0.24;
export const RADIUS = 0.5 - INSET;

/** The packed colour of a tile's pixel, by its number and by how deep it lies inside the wall's outline, in cells. */
type WallPainter = (depth: number, pixel: number) => number;
type Stop = readonly [at: number, colour: string, alpha: number];

const STEPS = 256;

/** `wallColour` names a token. The theme's `wall-style` token picks the style. */
export function wallPainter(wallColour: string, tileSize: number): WallPainter {
  return (token('wall-style') === 'hedge' ? hedge : neon)(token(wallColour), tileSize);
}

/** Gradients laid over each other, as a function from a place between `from` and `to` to a packed colour. */
function blend(from: number, to: number, layers: readonly (readonly Stop[])[]): (at: number) => number {
  const share = (at: number): number => Math.max(0, Math.min(1, (at - from) / (to - from)));
  const context = createCanvas(STEPS, 1);
  for (const stops of layers) {
    const gradient = context.createLinearGradient(0, 0, STEPS, 0);
    for (const [at, colour, alpha] of stops) {
      // Reading `fillStyle` back turns any CSS colour into #rrggbb.
      context.fillStyle = colour;
      gradient.addColorStop(
        share(at),
        context.fillStyle +
          Math.round(alpha * 255)
            .toString(16)
            .padStart(2, '0'),
      );
    }
    context.fillStyle = gradient;
    context.fillRect(0, 0, STEPS, 1);
  }
  const shades = new Uint32Array(context.getImageData(0, 0, STEPS, 1).data.buffer);
  return (at) => shades[Math.round(share(at) * (STEPS - 1))] ?? 0;
}

/** From the cell's edge to its centre: a glow, a bright line, a dark filling. */
function neon(colour: string, tileSize: number): WallPainter {
  const soft = 0.6 / tileSize;
  const line = Math.max(0.03, 0.55 / tileSize);
  const filling = token('wall-filling');
  const shine = token('text');
  // biome-ignore format: one gradient a line
  return blend(-INSET, RADIUS, [
    [[-soft, filling, 0], [soft, filling, 1]],
    [[-INSET, colour, 0], [-INSET / 2, colour, 0.08], [0, colour, 0.5], [0.1, colour, 0.36], [RADIUS, colour, 0.24]],
    [[-line - soft, colour, 0], [-line + soft, colour, 1], [line - soft, colour, 1], [line + soft, colour, 0]],
    [[-line, shine, 0], [0, shine, 0.45], [line, shine, 0]],
  ]);
}

/** Round clumps of leaves, as x, y and radius in cells. They wrap around the tile, so that tiles meet without seams. */
// biome-ignore format: a table
const CLUMPS = [
  [0.02, 0.04, 0.25], [0.34, 0.02, 0.2], [0.68, 0.96, 0.23], [0.27, 0.3, 0.22], [0.62, 0.3, 0.25], [0.95, 0.36, 0.21],
  [0.06, 0.7, 0.23], [0.4, 0.68, 0.26], [0.76, 0.66, 0.21],
] as const;

/** Solid bushes with a bumpy edge, lit from above. */
function hedge(colour: string, tileSize: number): WallPainter {
  const dark = token('wall-filling');
  // biome-ignore format: one gradient a line
  const shade = blend(0, 1, [[[0, dark, 1], [1, dark, 1]], [[0, colour, 0.08], [0.6, colour, 0.52], [1, colour, 0.95]]]);
  const foliage = Array.from({ length: tileSize * tileSize }, (_, pixel) => {
    const clumps = CLUMPS.map(([x, y, radius]) => {
      const [dx, dy] = [((pixel % tileSize) + 0.5) / tileSize - x, (Math.floor(pixel / tileSize) + 0.5) / tileSize - y];
      const down = (dy - Math.round(dy)) / radius;
      return { height: 1 - ((dx - Math.round(dx)) / radius) ** 2 - down ** 2, down };
    });
    return clumps.reduce((top, clump) => (clump.height > top.height ? clump : top));
  });
  return (depth, pixel) => {
    const { height = 0, down = 0 } = foliage[pixel] ?? {};
    const inside = depth + 0.1 * height - 0.01;
    const light = Math.min(1, 0.3 + inside * 7) * (0.42 + 0.2 * height - 0.3 * down);
    const alpha = Math.max(0, Math.min(1, inside * tileSize + 0.5));
    return (shade(light + (depth < RADIUS ? 0.15 * (1 - depth / RADIUS) : 0)) & 0xffffff) | ((alpha * 255) << 24);
  };
}
