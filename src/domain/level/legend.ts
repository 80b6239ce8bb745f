import type { Meaning } from './maze';

export type Legend = ReadonlyMap<string, Meaning>;

export const LEVEL_TXT_LEGEND: Legend = new Map<string, Meaning>([
  ['X', 'wall'],
  ['x', 'wall'],
  ['-', 'wall'],
  ['|', 'wall'],
  ['+', 'wall'],
  ['.', 'dot'],
  [' ', 'floor'],
  ['*', 'player'],
  ['G', 'smart-ghost'],
  ['g', 'dumb-ghost'],
  ['p', 'pill'],
  ['=', 'door'],
]);
