import { describe, expect, it } from 'vitest';
import expected from '../fixtures/released-v1/save-every-entry.expected.json';
import text from '../fixtures/released-v1/save-every-entry.json?raw';
import { openSave } from './current-code';

for (const isImported of [false, true]) {
  describe(`a released save that is ${isImported ? 'imported' : 'found in the browser'}`, () => {
    const open = () => openSave(text, isImported);

    it('opens without complaint', () => expect(open().complaints()).toEqual([]));
    it('keeps every setting', () => expect(open().settings()).toMatchObject(expected.settings));
    it("keeps the player's name", () => expect(open().playerName()).toBe(expected.playerName));
    it('keeps My mazes', () => expect(open().myMazes()).toEqual(expected.myMazes));
    it('keeps the drafts, the newest last', () => expect(open().drafts()).toEqual(expected.drafts));
    it('keeps the lineup', () => expect(open().lineup()).toMatchObject(expected.lineup));

    it('keeps each best time in its own contest', () => {
      const save = open();
      for (const { timeMs, ...contest } of expected.bestTimes)
        expect(save.bestTime(contest), JSON.stringify(contest)).toBe(timeMs);
    });

    it('keeps each high-score table in its order', () => {
      const save = open();
      for (const { scores, ...contest } of expected.highScores)
        expect(save.highScores(contest), JSON.stringify(contest)).toEqual(scores);
    });

    it('keeps the tallies', () => {
      const save = open();
      for (const { mode, difficulty, tally } of expected.tallies)
        expect(save.tally(mode, difficulty), `${mode} ${difficulty}`).toEqual(tally);
    });

    it('keeps stars and programs', () => {
      const save = open();
      for (const { id, ...progress } of expected.puzzles)
        expect({ stars: save.stars(id), program: save.program(id) }, id).toEqual(progress);
    });

    it('keeps the last levels', () => {
      const save = open();
      for (const [game, level] of Object.entries(expected.lastLevels)) expect(save.lastLevel(game), game).toBe(level);
    });
  });
}
