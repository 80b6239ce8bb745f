// Which code shares a file. Each file costs a request, and a small one hardly compresses, so there are few.
import type { Rolldown } from 'vite';

/**
 * A chunk takes the files whose path matches, and whatever they import that no earlier chunk holds. So what is shared
 * must come before its users, and what the menu shows before anything that needs Phaser. A file that no line reaches
 * gets a chunk of its own.
 */
const CODE: Readonly<Record<string, RegExp>> = {
  services: /platform\/(services|own-tab)/,
  shared:
    /domain\/core|engine\/(screen-area|pictures|watch-size)|src\/ui\/(?!whole-font)|replay-(words|check)|app\/.+\/(daily|endless-tally|forfeit|grant-badge)\.ts/,

  'maze-tiles': /pacman\/(time-trial\.ts|level\/paths|tilemap\/(paint-|tile-pictures|tiled-map)|pictures)/,
  engine: /node_modules\/phaser|src\/engine\/(redraw\/)?[\w-]+\.ts|common\/night-sky/,
  game: /scenes\/common\/(?!how-to|no-records)|app\/round\/(?!.*merge)/,
  'maze-field': /pacman\/(backdrop|play-field)/,

  progress: /app\/(daily\/progress|pacman\/(medals|rush\/targets))/,
  mazes: /pacman\/(words|courses|library|play\/scenery)\./,
  medals: /pacman\/(medals|arcade\/maze-analysis)/,
  'journey-menu': /journey\/(menu|map)/,
  'rush-menu': /rush\/(menu|words)|score-table/,
  'maze-play': /pacman\/play\/(?!score|for-score)|pacman\/(runs-v1|maze-mode)\./,
  train: /pacman\/train[/-]/,
  journey: /journey\/view/,
  score: /pacman\/play\//,
  rush: /rush\/view/,
  'maze-modes': /(arcade|practice|time-trial)\/view/,

  'quest-menu': /quest\/(menu|pictures)/,
  'duel-words': /dice-duel\/(words|tally-parts)\./,
  quest: /quest\/view/,
  duel: /(classic|press)\/view/,

  'lab-menu': /robot-lab\/(words|(lab|puzzle)\.ts|factory\/(endless-menu|crate|room-art|words|open-puzzle))/,
  'puzzle-code': /robot-lab\/(puzzle-code|imported\/play-puzzle)/,
  'puzzles-menu': /factory\/(puzzles-menu|map-opener)|app\/robot-lab\/(campaign|programs)\./,
  'factory-map': /factory\/map/,
  'lab-floor': /robot-lab\/(lab-floor|lab-scene|card-face|step-animator|crate-scale|read-numbers)/,
  'open-maker': /open-maker/,
  bench: /bench\/view/,
  'puzzle-scene': /puzzle-scene|solved-dialog|robot-lab\/(runs-v2|goals|factory\/last-row)/,
  solver: /robot-lab\/(solver|edit-hint|deliveries\.ts$)/,
  endless: /endless\/view/,
  puzzles: /puzzles\/view|factory\/opening/,
  'puzzle-extras': /puzzles\/overview|factory\/room-result/,

  merge: /saves\/merge/,
  more: /menu\/more|\/tools\.tsx|library\/sketch/,
  'maze-editor': /pacman\/(editor|library)\/|level-problems/,
  'puzzle-maker': /robot-lab\/(maker|imported)\//,
  inbox: /pages\/inbox/,
  daily: /scenes\/daily/,
  pages: /\/pages[./]/,
};

/** Folders of a theme that are wanted at about the same time. */
const PICTURES: Readonly<Record<string, RegExp>> = {
  games: /^[\w-]+$/,
  'quest-start': /\.quest(-woods)?$/,
  'quest-rest': /\.quest-/,
  'journey-start': /^pacman\.(extras|world-1)$/,
  'journey-rest': /^pacman\.(map|world-)/,
  'lab-rest': /^robot-lab\.(map|room-(?!1$))/,
};

function nameFor(path: string, chunks: Readonly<Record<string, RegExp>>): string | undefined {
  return Object.entries(chunks).find(([, pattern]) => pattern.test(path))?.[0];
}

function themeChunk(id: string): string | undefined {
  const [, theme, folder = 'ui'] = /virtual:(themes\.[\w-]+)\.(.+)\.js$/.exec(id) ?? [];
  const name = folder !== 'ui' && nameFor(folder, PICTURES);
  return name ? `${theme}.${name}` : undefined;
}

/** Without the folder that the project lies in, whose name could match by chance. */
function pathOf(id: string): string {
  return (
    /^.*\/((?:src|node_modules\/phaser)\/.*)/.exec(id.replaceAll('\\', '/').replace('phaser/src', 'phaser'))?.[1] ?? ''
  );
}

export const CHUNK_GROUPS: Rolldown.CodeSplittingGroup[] = [
  { name: 'index', tags: ['$initial'] },
  ...Object.entries(CODE).map(([name, pattern]) => ({ name, test: (id: string) => pattern.test(pathOf(id)) })),
  { name: themeChunk },
];
