import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { PUZZLES } from '../../../src/app/robot-lab/campaign';
import { admitPuzzle, readPuzzle } from '../../../src/domain/robot-lab/admit-puzzle';
import { CARDS } from '../../../src/domain/robot-lab/cards';
import { deliveriesOf } from '../../../src/domain/robot-lab/deliveries';
import { writePuzzleCode } from '../../../src/domain/robot-lab/puzzle-code';
import { finish } from '../../../src/domain/robot-lab/search';
import { writePuzzleFile } from '../../../src/domain/robot-lab/write-puzzle-file';

describe('a puzzle file', () => {
  const good = { par: 'ignored', cards: ['flip'], tests: [{ belt: [1], want: {} }] };
  const read = (file) => readPuzzle(Buffer.from(typeof file === 'string' ? file : JSON.stringify(file)));

  it('is read in UTF-16 too', () => {
    expect(readPuzzle(Buffer.from(`\uFEFF${JSON.stringify(good)}\r\n`, 'utf16le'))).toEqual({
      puzzle: { cards: ['flip'], fixed: [], tests: good.tests },
    });
  });

  it.each([
    [
      { ...good, tests: undefined },
      { code: 'missing-field', field: 'tests' },
    ],
    [
      { ...good, cards: ['flip', 'fly'] },
      { code: 'unknown-card', field: 'cards[1]' },
    ],
    [
      { ...good, tests: [{ belt: [1.5], want: {} }] },
      { code: 'wrong-field', field: 'tests[0].belt[0]' },
    ],
    [
      { ...good, tests: [{ belt: [], want: { sayd: [] } }] },
      { code: 'unknown-field', field: 'tests[0].want.sayd' },
    ],
    [
      { ...good, Cards: ['drop'] },
      { code: 'repeated-field', field: 'cards' },
    ],
    [
      { ...good, tests: [{ belt: [], BELT: [], want: {} }] },
      { code: 'repeated-field', field: 'tests[0].belt' },
    ],
    [
      { ...good, cards: [] },
      { code: 'empty-field', field: 'cards' },
    ],
    [
      { ...good, fixed: Array(17).fill('flip') },
      { code: 'too-many', field: 'fixed', limit: 16 },
    ],
    [
      { ...good, tests: [{ belt: [1e7], want: {} }] },
      { code: 'out-of-range', field: 'tests[0].belt[0]' },
    ],
    [{ ...good, cards: ['\u001b[2J'.padEnd(999, 'x')] }, { value: expect.stringMatching(/^" \[2jx{50,60}…$/) }],
    [[good], { code: 'not-one-puzzle' }],
    ['{"cards":', { code: 'not-json' }],
  ])('%j is refused', (file, fault) => {
    expect(read(file)).toMatchObject({ fault });
  });

  it('is read in any letter case, at every depth', () => {
    const file = {
      TITLE: 'Mixed Case',
      Cards: ['Flip', 'IF:Odd'],
      Fixed: ['Power:R2D2'],
      Tests: [{ Belt: [1], On: ['C3PO'], Want: { Said: ['1'], BELT: [1], Power: { R2D2: true } } }],
    };
    expect(read(file).puzzle).toEqual({
      title: 'Mixed Case',
      cards: ['flip', 'if:odd'],
      fixed: ['power:r2d2'],
      tests: [{ belt: [1], on: ['c3po'], want: { said: ['1'], belt: [1], power: { r2d2: true } } }],
    });
  });

  it('may hold anything in the fields that the first release passed over', () => {
    expect(read({ ...good, name: 5, title: {}, solution: 'flip it', Par: 1, notes: [[[[[[[]]]]]]] }).puzzle).toEqual(
      read(good).puzzle,
    );
  });

  it('has its misspelt keys named, whether or not it can be played', () => {
    expect(read({ ...good, fixd: ['flip'], Titel: 'x' })).toEqual({ ...read(good), unknownKeys: '"fixd", "Titel"' });
    expect(read({ cards: good.cards, test: good.tests })).toEqual({
      fault: { code: 'missing-field', field: 'tests' },
      unknownKeys: '"test"',
    });
    for (const file of readdirSync('levels/robot-lab'))
      expect(readPuzzle(readFileSync(`levels/robot-lab/${file}`)).unknownKeys, file).toBeUndefined();
  });

  it('is read as a chat program passes it on', () => {
    expect(read(`\`\`\`json\n${JSON.stringify(good).replaceAll('"', '”')}\n\`\`\``)).toEqual(read(good));
  });

  it('is refused when it is too large, however deep it is nested', () => {
    expect(read(' '.repeat(256 * 1024 + 1))).toEqual({ fault: { code: 'too-large' } });
    expect(read(`{"cards":${'['.repeat(100_000)}${']'.repeat(100_000)}}`).fault.field).toBe('cards[0]');
  });
});

describe('a shared puzzle', () => {
  const tests = [{ belt: [1, 2, 3], want: { belt: [3, 2] } }];
  const puzzle = { title: '<b>Grüße</b>', cards: ['flip', 'drop'], fixed: [], tests };
  const admit = (some) => finish(admitPuzzle(some));

  it('comes through a code and a file unchanged', () => {
    const extreme = {
      cards: CARDS,
      fixed: CARDS.slice(-16),
      tests: [{ belt: [-1e6, 0, 1e6], want: {} }],
      solution: ['mark'],
    };
    for (const each of [puzzle, extreme, ...PUZZLES.map(({ cards, fixed, tests }) => ({ cards, fixed, tests }))]) {
      expect(readPuzzle(`Try https://example.org/#puzzle=${writePuzzleCode(each)}!`)).toEqual({ puzzle: each });
      expect(readPuzzle(Buffer.from(writePuzzleFile(each)))).toEqual({ puzzle: each });
    }
  });

  it('has a title of one short line', () => {
    const title = `a\u202E\nb${'🤖'.repeat(99)}`;
    for (const write of [writePuzzleCode, writePuzzleFile])
      expect(readPuzzle(write({ ...puzzle, title })).puzzle.title).toBe(`a b${'🤖'.repeat(37)}`);
  });

  it('names what is wrong with a code', () => {
    const code = writePuzzleCode(puzzle);
    const faults = [code.slice(0, -3), `${code.slice(0, -1)}_`, code.replace('puzzle1', 'puzzle9')].map(readPuzzle);
    expect(faults.map(({ fault }) => fault.code)).toEqual(['code-cut-off', 'code-damaged', 'code-newer']);
  });

  it('gets its true par, and an id that does not depend on its title', () => {
    const admitted = admit({ ...puzzle, solution: ['flip', 'flip', 'flip', 'drop'] }).puzzle;
    expect(admitted).toMatchObject({ par: 2, solution: ['flip', 'drop'], isParProved: true });
    expect(admit({ ...puzzle, title: 'Other' }).puzzle.id).toBe(admitted.id);
    expect(admit({ ...puzzle, fixed: ['flip'] }).puzzle.id).not.toBe(admitted.id);
  });

  it.each([
    ['unsolvable', { ...puzzle, cards: ['flip'] }],
    ['out-of-reach', { ...puzzle, cards: ['flip', 'again:belt'] }],
    ['unsolvable', { ...puzzle, fixed: ['again:belt'] }],
    ['needs-no-cards', { ...puzzle, fixed: ['flip', 'drop'] }],
    [
      'too-hard',
      { cards: ['increment'], fixed: [], tests: [{ belt: [0], want: { belt: [30] } }], solution: ['increment'] },
    ],
  ])('is refused as %s', (code, refused) => expect(admit(refused)).toMatchObject({ fault: { code } }));

  it.each([
    ['tests[1].want.said[0]', { said: ['1, 2'] }],
    ['tests[1].want.said[0]', { said: ['1;2'] }],
    ['tests[1].want.said[1]', { said: ['1,2', '42'] }],
    ['tests[1].want.belt', { belt: [1, 2, 3, 4] }],
    ['tests[1].want.power.c3po', { power: { c3po: true } }],
    ['tests[1].want.power.nexus6', { power: { nexus6: true } }],
    ['tests[1].want', { belt: [2, 3] }],
  ])('names %s where it asks for %j', (field, want) => {
    const cards = ['power:r2d2', 'power:nexus6', 'speak:r2d2', 'increment', 'flip', 'drop'];
    const { fault } = admit({ cards, fixed: [], tests: [...tests, { belt: [1, 2, 3], want }] });
    expect(fault).toEqual({ code: 'out-of-reach', field });
  });

  it('is played at the length of its maker’s row where the search reaches its limit', () => {
    const solution = Array(26).fill('increment');
    const far = { cards: ['increment'], fixed: [], tests: [{ belt: [0], want: { belt: [26] } }], solution };
    expect(admit(far).puzzle).toMatchObject({ par: 26, isParProved: false });
  });
});

it('a row’s results become deliveries, unless it ends in an alarm or never', () => {
  const starts = [
    { belt: [2, 1], on: ['r2d2'] },
    { belt: [42], on: ['r2d2'] },
  ];
  expect(deliveriesOf(starts, ['speak:r2d2', 'power:c3po', 'catch:magic']).tests.map(({ want }) => want)).toEqual([
    { said: ['2,1'], belt: [2, 1], power: { c3po: true } },
    { belt: [42], power: { c3po: false } },
  ]);
  expect(deliveriesOf(starts, ['think:r2d2'])).toEqual({ mishap: { index: 1, cause: 'alarm' } });
  expect(deliveriesOf(starts, ['again:plain'])).toEqual({ mishap: { index: 0, cause: 'endless' } });
});
