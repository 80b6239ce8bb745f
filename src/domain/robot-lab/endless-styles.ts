// The kinds of puzzle that Endless makes. A seed keeps its puzzle for good, so nothing here may change, not even the
// order of a list.
import type { Difficulty } from '../core/difficulty';
import type { Card } from './cards';

/** What sets a style's belts apart. With `some` and `dozing`, it holds for every other delivery. */
export type Belts =
  | 'plain'
  | 'asleep'
  | 'dozing'
  | 'one-42'
  | 'first-42'
  | 'last-42'
  | 'some-42'
  | 'some-last-42'
  | 'some-odd'
  | 'some-larger';

/** A card, or a hole for one of the style's other cards. */
export type Piece = Card | '_';

export interface Style {
  readonly at: readonly Difficulty[];
  readonly belts: readonly Belts[];
  /** The idea of the puzzle. One is drawn, and other cards go into its holes and around it. */
  readonly cores: readonly (readonly Piece[])[];
  /** The par solution must hold a card whose name starts so, or else the idea has got lost. */
  readonly needs: string;
  readonly others: readonly Card[];
}

const ALL: readonly Difficulty[] = ['easy', 'normal', 'hard'];
const HARDER: readonly Difficulty[] = ['normal', 'hard'];

const MOVES: readonly Card[] = ['flip', 'roll', 'drop', 'stash', 'fetch'];
export const SUMS: readonly Card[] = ['increment', 'decrement', 'negate'];
const ROBOTS: readonly Card[] = ['think:r2d2', 'speak:r2d2', 'think:c3po'];
const ANY = [...MOVES, ...SUMS, ...ROBOTS];

// Each is written for R2D2, and half of the puzzles swap the two robots.
export const STYLES: readonly Style[] = [
  {
    at: ['easy', 'normal'],
    belts: ['plain'],
    cores: [['roll'], ['flip'], ['flip', '_', 'flip']],
    needs: '',
    others: ANY,
  },
  {
    at: ALL,
    belts: ['plain'],
    cores: [
      ['stash', '_', 'fetch'],
      ['stash', '_', '_', 'fetch'],
      ['stash', 'stash', '_', 'fetch', 'fetch'],
      ['stash', '_', 'stash', '_', 'fetch', '_', 'fetch'],
    ],
    needs: 'fetch',
    others: ANY,
  },
  {
    at: ALL,
    belts: ['plain'],
    cores: [
      ['think:r2d2'],
      ['think:r2d2', '_', 'speak:r2d2'],
      ['speak:r2d2', '_', 'think:r2d2'],
      ['negate', 'think:r2d2', '_', 'negate'],
    ],
    needs: 'think',
    others: [...MOVES, ...SUMS, 'speak:r2d2'],
  },
  {
    at: ALL,
    belts: ['asleep'],
    cores: [
      ['power:r2d2', '_', 'speak:r2d2'],
      ['power:r2d2', '_', 'think:r2d2'],
      ['power:r2d2', 'think:r2d2', '_', 'speak:r2d2'],
      ['power:r2d2', 'think:r2d2', '_', 'power:c3po', 'speak:c3po'],
    ],
    needs: 'power',
    others: [...MOVES, ...SUMS],
  },
  {
    at: ALL,
    belts: ['one-42', 'first-42', 'last-42'],
    cores: [
      ['increment', 'think:r2d2', '_', 'decrement'],
      ['decrement', '_', 'think:r2d2', 'increment'],
      ['negate', 'think:r2d2', '_', 'negate'],
      ['stash', 'think:r2d2', '_', 'fetch'],
      ['stash', '_', 'speak:r2d2', 'fetch'],
      ['roll', 'stash', 'think:r2d2', '_', 'fetch'],
      ['flip', 'drop', 'think:r2d2'],
    ],
    needs: '',
    others: ANY,
  },
  {
    at: ALL,
    belts: ['some-42', 'some-last-42'],
    cores: [
      ['think:r2d2', '_', 'catch:magic'],
      ['speak:r2d2', '_', 'catch:magic'],
      ['think:r2d2', '_', '_', 'catch:magic'],
      ['_', 'think:r2d2', '_', '_', '_', 'catch:magic'],
    ],
    needs: 'catch',
    others: [...MOVES, ...SUMS, 'speak:r2d2'],
  },
  {
    at: HARDER,
    belts: ['dozing'],
    cores: [
      ['think:r2d2', '_', 'catch:off'],
      ['speak:r2d2', '_', '_', 'catch:off'],
      ['think:r2d2', 'power:r2d2', 'catch:off', 'power:r2d2', 'think:r2d2'],
      ['think:r2d2', '_', '_', '_', 'catch:off'],
    ],
    needs: 'catch',
    others: [...MOVES, ...SUMS, 'speak:r2d2'],
  },
  {
    at: ALL,
    belts: ['some-last-42'],
    cores: [
      ['if:magic', '_'],
      ['if:plain', '_'],
      ['if:magic', 'stash', '_', 'fetch'],
      ['if:magic', 'stash', 'if:shelf', '_'],
      ['if:magic', '_', 'if:plain', '_'],
    ],
    needs: 'if',
    others: ANY,
  },
  {
    at: ALL,
    belts: ['some-odd'],
    cores: [
      ['if:odd', '_'],
      ['if:odd', '_', 'if:odd', '_'],
      ['if:odd', 'stash', '_', 'fetch'],
      ['increment', 'if:odd', '_', 'decrement'],
      ['if:odd', 'stash', 'if:shelf', '_', 'fetch'],
    ],
    needs: 'if',
    others: ANY,
  },
  {
    at: ALL,
    belts: ['some-larger'],
    cores: [
      ['if:larger', '_'],
      ['if:larger', 'stash', '_', 'fetch'],
      ['if:larger', '_', '_', 'if:larger', '_'],
    ],
    needs: 'if',
    others: ANY,
  },
  {
    at: HARDER,
    belts: ['one-42'],
    cores: [
      ['mark', 'roll', 'again:plain'],
      ['mark', 'drop', 'again:plain'],
      ['mark', 'stash', 'again:plain', '_', 'fetch'],
      ['mark', 'roll', 'again:plain', 'stash', 'think:r2d2', 'fetch'],
    ],
    needs: 'again',
    others: [...MOVES, 'negate', ...ROBOTS],
  },
  {
    at: HARDER,
    belts: ['plain', 'some-42'],
    cores: [
      ['mark', '_', 'stash', 'again:belt', 'mark', 'fetch', 'again:shelf'],
      ['mark', 'stash', 'again:belt', 'mark', 'fetch', '_', 'again:shelf'],
      ['mark', '_', 'stash', 'again:belt', 'mark', 'fetch', '_', 'again:shelf'],
      ['mark', 'stash', 'again:belt', 'mark', 'fetch', 'if:odd', '_', 'again:shelf'],
      ['mark', 'stash', 'again:belt', 'mark', 'fetch', 'if:larger', '_', 'again:shelf'],
      ['mark', 'if:larger', '_', 'stash', 'again:belt', 'fetch'],
      ['mark', '_', 'stash', 'again:belt', 'fetch', 'fetch'],
    ],
    needs: 'again',
    others: ['flip', 'roll', 'drop', 'fetch', 'think:r2d2', 'think:c3po'],
  },
];
