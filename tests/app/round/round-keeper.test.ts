import { expect, it } from 'vitest';
import { UNFINISHED } from '../../../src/app/round/round.slots';
import { RoundKeeper } from '../../../src/app/round/round-keeper';
import { unfinishedIn } from '../../../src/app/round/unfinished';
import { importSave } from '../../../src/app/saves/import-save';
import { memoryStore, testApp } from '../../support/apps';

const GAME = { id: 'dice-duel', modes: [{ id: 'press', levels: [] }] };
const LOSS = { kind: 'loss' };

function tab(store) {
  const { saves } = testApp(store).app;
  const counted = [];
  const begin = (continued = undefined) =>
    new RoundKeeper(saves, GAME, (_saves, stake) => counted.push(stake), continued);
  return { saves, counted, begin, offered: () => unfinishedIn(saves, [GAME]) };
}
const move = (keeper, code, stake = LOSS) =>
  keeper.keep({ game: GAME.id, mode: 'press', difficulty: 'hard', level: 1, code, stake });

it('a round is there after a reload, until it has ended', () => {
  const store = memoryStore();
  move(tab(store).begin(), 'a');
  const { begin, offered, counted } = tab(store);
  const keeper = begin(offered());
  move(keeper, 'ab');
  expect(tab(store).offered().code).toBe('ab');
  keeper.end();
  expect([tab(store).offered(), counted]).toEqual([undefined, []]);
});

it('a new round leaves the earlier one alone until its first move, and then counts it once', () => {
  const { begin, offered, counted, saves } = tab(memoryStore());
  move(begin(), 'old');
  const keeper = begin();
  expect([keeper.earlier.value.code, counted]).toEqual(['old', []]);
  move(keeper, 'n');
  move(keeper, 'ne');
  expect([keeper.earlier.value, offered().code, counted, saves.entries(UNFINISHED).length]).toEqual([
    undefined,
    'ne',
    [LOSS],
    1,
  ]);
});

it.each([
  ['continued', (other) => other.begin(other.offered())],
  ['given up', (other) => other.begin().giveUpEarlier()],
])('a round that another tab has %s is no longer this one’s', (_how, take) => {
  const store = memoryStore();
  const keeper = tab(store).begin();
  move(keeper, 'a');
  take(tab(store));
  move(keeper, 'ab');
  expect(keeper.isTakenOver.value).toBe(true);
  expect(tab(store).offered()?.code).not.toBe('ab');
});

it('a round that costs nothing goes on beside one in another tab', () => {
  const store = memoryStore();
  const [one, other] = [tab(store).begin(), tab(store).begin()];
  for (const keeper of [one, other, one, other]) move(keeper, 'a', { kind: 'round' });
  expect([one.isTakenOver.value, other.isTakenOver.value]).toEqual([false, false]);
});

it('a backup takes a round to another device, but brings back none that has ended', () => {
  const [home, away] = [tab(memoryStore()), tab(memoryStore())];
  const keeper = home.begin();
  move(keeper, 'a');
  const backup = Buffer.from(home.saves.export());
  keeper.end();
  for (const { saves } of [home, away]) importSave(saves, backup);
  expect([home.offered(), away.offered().code]).toEqual([undefined, 'a']);
});
