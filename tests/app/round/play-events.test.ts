import { expect, it } from 'vitest';
import { testApp } from '../../support/apps';

const NAME = { game: 'pacman', mode: 'arcade', difficulty: 'easy' };
const DOT = { type: 'pacman', event: { type: 'dot-eaten', cell: 3 } };
const WHOLE_ROUND = [
  { type: 'started' },
  DOT,
  { type: 'scored', score: 10 },
  { type: 'ended', outcome: 'lost', score: 10, timeMs: 900, replay: 'the code' },
].map((happening) => ({ ...happening, round: NAME }));

function listening() {
  const { round, events } = testApp().app;
  const [heard, heardWithPractice] = [[], []];
  const stop = events.listen((event) => heard.push(event));
  events.listen((event) => heardWithPractice.push(event), { wantsPractice: true });
  const play = (kind) => {
    round.begin({ name: NAME, kind });
    round.report({ status: 'playing', score: 0, timeMs: 0 });
    round.publish(DOT);
    // A scene may report the same thing again.
    for (const _ of [1, 2]) round.report({ status: 'playing', score: 10, timeMs: 100 });
    for (const _ of [1, 2]) round.report({ status: 'lost', score: 10, timeMs: 900, replay: 'the code' });
  };
  return { round, heard, heardWithPractice, stop, play };
}

it.each([
  ['real play reaches everybody, each thing once', 'play', WHOLE_ROUND, WHOLE_ROUND],
  ['Practice reaches only those who ask for it', 'practice', [], WHOLE_ROUND],
  ['a replay reaches nobody', 'replay', [], []],
])('%s', (_, kind, usual, withPractice) => {
  const { round, heard, heardWithPractice, play } = listening();
  play(kind);
  expect([heard, heardWithPractice, round.status.value]).toEqual([usual, withPractice, 'lost']);
});

it('nothing is published outside a round', () => {
  const { round, heardWithPractice } = listening();
  round.publish(DOT);
  round.begin({ name: NAME, kind: 'play' });
  round.leave();
  round.publish(DOT);
  expect(heardWithPractice).toEqual([]);
});

it('a listener that has stopped hears no more, and the others do', () => {
  const { heard, heardWithPractice, stop, play } = listening();
  stop();
  play('play');
  expect([heard, heardWithPractice]).toEqual([[], WHOLE_ROUND]);
});
