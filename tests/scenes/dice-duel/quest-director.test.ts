import { expect, it, vi } from 'vitest';
import { Random } from '../../../src/domain/core/random';

import { defaultCommand, suggestedRerolls } from '../../../src/domain/dice-duel/quest/hints';
import { Quest } from '../../../src/domain/dice-duel/quest/quest';
import { QuestDirector } from '../../../src/scenes/dice-duel/modes/quest/quest-director';
import { lessonStep, suggestedOption } from '../../../src/scenes/dice-duel/modes/quest/tips';

function directing(setup = {}) {
  const quest = new Quest({ edition: 1, seed: 1, difficulty: 'easy', hero: 'fox', isFirstRun: false, ...setup });
  const sound = vi.fn();
  return { quest, sound, director: new QuestDirector(quest, { sound }) };
}

function wait(director, ms) {
  for (let passed = 0; passed < ms; passed += 50) director.advance(50);
}

it('shows the points only when a blow lands, and keeps quiet when hurried', () => {
  const { director, quest, sound } = directing({ isFirstRun: true });
  const { points } = director.table.value.fight;
  const preview = director.preview.value.points;
  director.give({ type: 'strike' });
  director.advance(50);
  expect([director.table.value.fight.points, director.preview.value]).toEqual([points, undefined]);
  sound.mockClear();
  director.hurry();
  expect([director.table.value.fight.points, director.table.value.state]).toEqual([preview.foe, quest.state]);
  expect(sound).not.toHaveBeenCalled();
});

it('takes tapping for a choice only once that has been on show for a second and a half', () => {
  for (const gapMs of [100, 300, 500, 700]) {
    const { director, quest } = directing();
    director.give({ type: 'strike' });
    director.hurry();
    for (let shownMs = gapMs; shownMs < 1500 + gapMs; shownMs += gapMs) {
      wait(director, gapMs);
      director.give(defaultCommand(quest.state));
      expect(quest.given).toHaveLength(shownMs < 1500 ? 1 : 2);
    }
  }
});

it('suggests healing at a camp only to the hurt', () => {
  const offers = [{ gains: [{ type: 'points' }] }, { gains: [{ type: 'face' }] }];
  const at = (points) => suggestedOption({ phase: 'camp', offers, hero: { points, maxPoints: 10 } });
  expect([at(9), at(10)]).toEqual([0, 1]);
});

it('ends each animation on the points that the rules have, with no jump', () => {
  for (let seed = 1; seed <= 8; seed++) {
    const { director, quest } = directing({ seed, hero: ['fox', 'boar', 'bear', 'owl'][seed % 4] });
    const random = new Random(seed);
    while (quest.state.phase !== 'over') {
      const dice = quest.state.phase === 'fight' && quest.state.fight.rerolls < 2 ? suggestedRerolls(quest.state) : [];
      director.guard.open();
      director.give(
        dice.length > 0
          ? { type: 'reroll', dice }
          : defaultCommand(quest.state, quest.state.phase === 'reward' ? random.pick([0, 1, 2]) : 0),
      );
      const before = director.told.value;
      let shownPoints = director.table.value.hero.points;
      for (; director.told.value === before; director.advance(50)) shownPoints = director.table.value.hero.points;
      expect(shownPoints).toBe(quest.state.hero.points);
    }
    expect(director.status.value).toBe(quest.status);
  }
});

it('rerolls at one press: the picked dice, or else the useless ones, and leaves none picked', () => {
  for (const [picks, dice] of [
    [[], [1, 3]],
    [[4], [4]],
  ]) {
    const { director, quest } = directing({ isFirstRun: true });
    for (const die of picks) director.toggle(die);
    director.reroll();
    director.hurry();
    expect([quest.given, director.picked.value]).toEqual([[{ type: 'reroll', dice }], []]);
  }
});

it('leads a first turn through picking, rerolling and striking', () => {
  const { director, quest } = directing({ isFirstRun: true });
  const steps = [];
  for (let step = lessonStep(quest.state, []); step; step = lessonStep(quest.state, director.picked.value)) {
    steps.push(step.words);
    if (step.target === 'strike') director.give({ type: 'strike' });
    else if (step.target === 'reroll') director.reroll();
    else director.toggle(step.target);
    wait(director, 8000);
  }
  expect(steps).toEqual(['teachPick', 'teachPick', 'teachReroll', 'teachStrike']);
});
