import { expect, it } from 'vitest';
import { DRAFT_LIMITS, DraftEditor, WAKEABLE } from '../../src/app/robot-lab/puzzle-draft';
import { readPuzzle } from '../../src/domain/robot-lab/admit-puzzle';
import { CARDS } from '../../src/domain/robot-lab/cards';
import { solves } from '../../src/domain/robot-lab/puzzle';
import { sharedId, writePuzzleCode } from '../../src/domain/robot-lab/puzzle-code';
import { writePuzzleFile } from '../../src/domain/robot-lab/write-puzzle-file';
import { testApp } from '../support/apps';
import { sized } from '../support/stress';
import { fuzz, LONG } from './fuzz';
import { below } from './mangle';

const DRAFTS = sized(100, 10_000);

function anyDraft(random) {
  const some = (most, make) => Array.from({ length: below(most + 1, random) }, make);
  const { belts, crates, value, row, spares } = DRAFT_LIMITS;
  const belt = () => ({
    belt: some(crates, () => below(2 * value + 1, random) - value),
    on: WAKEABLE.filter(() => random.fraction() < 0.7),
  });
  // With few kinds of card, a long row more often ends well.
  const kinds = [random.pick(CARDS), ...some(5, () => random.pick(CARDS))];
  return {
    title: random.pick(['', 'Größe ★']),
    belts: [belt(), ...some(belts - 1, belt)],
    row: some(row, () => random.pick(kinds)),
    spares: some(spares, () => random.pick(CARDS)),
  };
}

it(`${DRAFTS} drafts outlast a reload, and give a cause or a puzzle that a friend can open and solve`, LONG, () =>
  fuzz(DRAFTS, anyDraft, (draft, random) => {
    const { saves } = testApp().app;
    new DraftEditor(saves, random).change(draft);
    const editor = new DraftEditor(saves, random);
    expect(editor.draft.value).toEqual(draft);
    const { puzzle, fault } = editor.made.value;
    if (fault) return false;
    for (const write of [writePuzzleCode, writePuzzleFile]) {
      const opened = readPuzzle(write(puzzle)).puzzle;
      expect([sharedId(opened), solves(opened, draft.row)]).toEqual([sharedId(puzzle), true]);
    }
    return true;
  }),
);
