import { token } from '../../../theme/look';
import { blend } from './gradient';

/** How far a wall stands back from its cell's edge, in cells. The gap widens the corridors and holds the glow. */
export const INSET = 0.24;
export const RADIUS = 0.5 - INSET;

/** The packed colour of a tile's pixel, by its number and by how deep it lies inside the wall's outline, in cells. */
type WallPainter = (depth: number, pixel: number) => number;
type WallStyle = (colour: string, filling: string, tileSize: number) => WallPainter;

const STYLES: Readonly<Record<string, WallStyle>> = { hedge, cloud, stone, ice, crystal };

/** `wallColour` names a token. Its own `-style` and `-filling` tokens come before `wall-style` and `wall-filling`. */
export function wallPainter(wallColour: string, tileSize: number): WallPainter {
  const own = (part: string): string => token(`${wallColour}-${part}`) || token(`wall-${part}`);
  return (STYLES[own('style')] ?? neon)(token(wallColour), own('filling'), tileSize);
}

/** From the cell's edge to its centre: a glow, a bright line, a dark filling. */
function neon(colour: string, filling: string, tileSize: number): WallPainter {
  const soft = 0.6 / tileSize;
  const line = Math.max(0.03, 0.55 / tileSize);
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
function hedge(colour: string, dark: string, tileSize: number): WallPainter {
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

/** The shortest way, on a tile that wraps around. */
function wrapped(distance: number): number {
  return distance - Math.round(distance);
}

/**
 * A solid wall. Its surface gives each place a light, from the filling at 0 by way of the colour to white at 1,
 * and how far the outline bulges there. `rim` is the light that is added along the outline.
 */
function solid(
  [colour, filling, tileSize]: Parameters<WallStyle>,
  rim: number,
  surface: (x: number, y: number) => readonly [light: number, bulge: number],
): WallPainter {
  // biome-ignore format: one gradient a line
  const shade = blend(0, 1, [[[0, filling, 1], [0.65, colour, 1], [1, token('text'), 1]]]);
  const places = Array.from({ length: tileSize * tileSize }, (_, pixel) =>
    surface(((pixel % tileSize) + 0.5) / tileSize, (Math.floor(pixel / tileSize) + 0.5) / tileSize),
  );
  return (depth, pixel) => {
    const [light = 0, bulge = 0] = places[pixel] ?? [];
    const inside = depth + bulge;
    const alpha = Math.max(0, Math.min(1, inside * tileSize + 0.5));
    const shadow = 0.45 * Math.min(1, Math.max(0, 1 + depth / INSET)) ** 2;
    const lit = shade(alpha > 0 ? light + rim * Math.max(0, 1 - inside / 0.11) : 0);
    return (lit & 0xffffff) | ((Math.max(alpha, shadow) * 255) << 24);
  };
}

/** Soft, quilted puffs, lit from above. */
function cloud(...look: Parameters<WallStyle>): WallPainter {
  return solid(look, 0.25, (x, y) => {
    const [across, down] = [wrapped(x * 2), wrapped(y * 2)];
    const puff = 1 - 2 * (across ** 2 + down ** 2);
    const [dx, dy] = [wrapped(x * 2 + 0.5), wrapped(y * 2 + 0.5)];
    const between = 1 - 2 * (dx ** 2 + dy ** 2);
    return [0.34 + 0.24 * puff - 0.14 * down, 0.2 * Math.max(puff, between) - 0.12];
  });
}

/** Courses of bricks. */
function stone(...look: Parameters<WallStyle>): WallPainter {
  return solid(look, 0.2, (x, y) => {
    const course = Math.floor(y * 4);
    const along = x * 2 + course / 2 + 0.25;
    const joint = Math.min(Math.abs(wrapped(along)) * 2, Math.abs(wrapped(y * 4)));
    const tone = ((course * 3 + (Math.floor(along) % 2) * 2) % 5) * 0.04;
    return [Math.min(1, joint * 7) * (0.5 + tone - 0.2 * ((y * 4) % 1)), 0.02];
  });
}

/** Clear blocks with slanting glints and a frosted edge. */
function ice(...look: Parameters<WallStyle>): WallPainter {
  return solid(look, 0.55, (x, y) => {
    const slant = (x + y) % 1;
    return [0.36 + 0.14 * slant + (slant > 0.62 && Math.abs(slant - 0.84) > 0.04 ? 0.12 : 0), 0.02];
  });
}

/** Flat facets, with a jagged edge. */
function crystal(...look: Parameters<WallStyle>): WallPainter {
  return solid(look, 0.4, (x, y) => {
    const distances = CLUMPS.map(([left, top]) => Math.hypot(wrapped(x - left), wrapped(y - top)));
    const facet = distances.indexOf(Math.min(...distances));
    return [0.16 + ((facet * 4) % 9) * 0.05, 0.07 - 0.1 * (Math.abs(wrapped(x * 2)) + Math.abs(wrapped(y * 2)))];
  });
}
