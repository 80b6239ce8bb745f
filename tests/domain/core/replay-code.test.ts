import { describe, expect, it } from 'vitest';
import { REST, whole } from '../../../src/domain/core/codec';
import { readEnvelope, unpackReplay, writeReplay } from '../../../src/domain/core/replay-code';
import { readCode } from '../../../src/domain/core/share-code';
import { verifyReplay } from '../../../src/exports/replay';

const RELEASED = { game: 'pacman', id: 'arcade', versions: { 1: whole(0, 9) } };
const LATER = { ...RELEASED, versions: { ...RELEASED.versions, 2: whole(0, 99) } };
const replayOf = (run) => ({ difficulty: 'hard', speed: 100, timeMs: 5, run });
const read = (mode, code) => unpackReplay(mode, readEnvelope(code).value);
const storedText = (code) => new TextDecoder().decode(readCode({ kind: 'replay', versions: { 1: REST } }, code).value);

describe('a mode with a second version', () => {
  it('writes the same code as before for a run that version 1 can hold', () => {
    const code = writeReplay(LATER, replayOf(9));
    expect(code).toBe(writeReplay(RELEASED, replayOf(9)));
    expect(storedText(code)).not.toContain('@');
    expect(read(LATER, code)).toEqual({ value: replayOf(9) });
  });

  it('writes any other run as arcade@2', () => {
    const code = writeReplay(LATER, replayOf(10));
    expect(storedText(code)).toContain('arcade@2');
    expect(readEnvelope(code).value).toMatchObject({ mode: 'arcade', version: 2 });
    expect(read(LATER, code)).toEqual({ value: replayOf(10) });
  });

  it('throws for a run that neither can hold', () => {
    expect(() => writeReplay(LATER, replayOf(100))).toThrow(RangeError);
  });
});

it('an unknown version of a known mode reads as newer, and not as damaged', () => {
  const code = writeReplay({ ...RELEASED, versions: { 99: whole(0, 9) } }, replayOf(1));
  expect(read(RELEASED, code)).toEqual({ fault: 'code-newer' });
  expect(verifyReplay(code)).toMatchObject({ ok: false, code: 'code-newer' });
});
