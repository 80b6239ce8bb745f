// Ways to spoil valid input a little, so that it gets past the first check of whatever reads it.
import { inflateRawSync } from 'node:zlib';
import { REST } from '../../src/domain/core/codec';
import { readCode, writeCode } from '../../src/domain/core/share-code';

const SPICE = [
  ...['', '\n', '\r', ' ', '\t', ',', ';', '"', '>', '`', '\\', '[', ']', '{', '}', '<', '…', '\0', '\uFEFF'],
  ...['-1', '0', '1e99', '99999999999', 'null', '"__proto__"', 'size 9999x9999\n', 'maze1-1-'],
];
const NUMBERS = [0, 0, 1, 1, 2, 3, -1, 0.5, 60, 100, 255, 1000, 65_535, 1e6, 2 ** 31, 2 ** 53 - 1, 1e300];
const WORDS = [
  '',
  ' ',
  '__proto__',
  'constructor',
  'toString',
  '*',
  '/',
  '<b>',
  '\uD83D',
  '9999-12-31',
  'W'.repeat(300),
];
const STRANGERS = [null, true, 0, -1, '', '1', [], {}, [[]], [null], { toString: 1 }];
const CODE = /^(maze|puzzle|replay)(\d+)-\d+-([\w-]+)\w{6}$/;

export const below = (count, random) => Math.floor(random.fraction() * count);

/** Cuts, splices and sprinkles. */
export function mangledBytes(sample, random) {
  let bytes = Buffer.from(sample);
  const within = (length) => below(length, random);
  for (let edits = 1 + within(3); edits > 0; edits--) {
    const [at, length] = [within(bytes.length), random.pick([0, 1, 1, 2, 8, 60])];
    const piece = random.pick([
      Buffer.from(random.pick(SPICE)),
      Buffer.from([within(256)]),
      Buffer.from([within(9)]),
      bytes.subarray(within(bytes.length)).subarray(0, 20),
    ]);
    const times = random.fraction() < 0.03 ? random.pick([300, 5000, 90_000]) : 1;
    bytes = Buffer.concat([
      bytes.subarray(0, at),
      Buffer.alloc(piece.length * times, piece.length > 0 ? piece : 0),
      bytes.subarray(at + length),
    ]);
  }
  return random.fraction() < 0.05 ? bytes.subarray(0, within(bytes.length)) : bytes;
}

/** Changes what a share code holds, and gives it a right length and check. Half the time, only one byte changes. */
export function mangledCode(code, random) {
  const [, kind, version, data] = CODE.exec(code);
  const content = inflateRawSync(Buffer.from(data, 'base64url'));
  const bytes =
    random.fraction() < 0.5
      ? mangledBytes(content, random)
      : content.with(below(content.length, random), below(random.pick([4, 34, 256]), random));
  return writeCode({ kind, versions: { [version]: REST } }, bytes);
}

const isBranch = (value) => typeof value === 'object' && value !== null;
const leavesOf = (value) => (isBranch(value) ? Object.values(value).flatMap(leavesOf) : [value]);

/** An earlier edit may have broken it. */
function isWholeCode(text) {
  const [, kind, version] = CODE.exec(text) ?? [];
  const read = kind && readCode({ kind, versions: { [version]: REST } }, text);
  return read?.value?.length > 0 && writeCode({ kind, versions: { [version]: REST } }, read.value) === text;
}

function mangledText(text, random, others) {
  if (isWholeCode(text) && random.fraction() < 0.9) return mangledCode(text, random);
  // Such as a save's key.
  const parts = text.split('/');
  return random.pick([
    () => random.pick(others),
    () => random.pick(others),
    () => String(mangledBytes(text, random)),
    () => parts.with(below(parts.length, random), String(random.pick([...WORDS, ...NUMBERS]))).join('/'),
  ])();
}

function mangledPart(value, random, leaves) {
  if (random.fraction() < 0.06) return random.pick(STRANGERS);
  const alike = () => leaves.filter((leaf) => typeof leaf === typeof value);
  if (typeof value === 'number')
    return random.pick([value + 1, value - 1, value * 2, random.pick(alike()), ...NUMBERS]);
  if (typeof value === 'string') return mangledText(value, random, [value, ...alike()]);
  if (!isBranch(value)) return !value;
  const entries = Object.entries(value);
  if (entries.length === 0) return Array.isArray(value) ? [random.pick(leaves) ?? 0] : value;
  const at = below(entries.length, random);
  const [key, part] = entries[at];
  const changed =
    random.fraction() < 0.8
      ? entries.with(at, [key, mangledPart(part, random, leaves)])
      : random.pick([
          () => entries.toSpliced(at, 1),
          () => entries.slice(0, at),
          () => random.shuffled(entries),
          () => entries.with(at, [mangledText(key, random, WORDS), part]),
          () => entries.toSpliced(at, 0, ...Array(random.pick([1, 1, 40])).fill([`${key}2`, part])),
        ])();
  return Array.isArray(value) ? changed.map(([, each]) => each) : Object.fromEntries(changed);
}

/** A copy of plain data with up to three parts changed, dropped, repeated or renamed. Most keep their type. */
export function mangledValue(value, random) {
  const leaves = leavesOf(value);
  let result = value;
  for (let edits = random.pick([1, 1, 2, 3]); edits > 0; edits--) result = mangledPart(result, random, leaves);
  return result;
}

/** JSON text: mostly still JSON. */
export function mangledJson(value, random) {
  return random.fraction() < 0.25
    ? String(mangledBytes(JSON.stringify(value), random))
    : JSON.stringify(mangledValue(value, random));
}

/** Draws some of these tiles anywhere in a maze. */
export function mangledMaze(maze, kinds, random) {
  const cells = [...maze.cells];
  for (let edits = random.pick([1, 2, 4, 12]); edits > 0; edits--) {
    const [one, other] = [below(cells.length, random), below(cells.length, random)];
    const kind = random.pick(kinds);
    // Keys, warps and bosses are counted, so one that is there already moves.
    const old = cells.indexOf(kind);
    if (old >= 0 && random.fraction() < 0.7) cells[old] = cells[other] === 'wall' ? 'wall' : 'floor';
    cells[one] = kind;
  }
  return { ...maze, cells };
}
