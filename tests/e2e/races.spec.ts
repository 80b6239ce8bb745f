import { REST } from '../../src/domain/core/codec';
import { readEnvelope, writeReplay } from '../../src/domain/core/replay-code';
import { isOver } from '../../src/domain/core/rules';
import { readLevelFile } from '../../src/domain/pacman/level/read-level';
import { runOf } from '../../src/domain/pacman/runs';
import { TIME_TRIAL_V1 } from '../../src/domain/pacman/runs-v1';
import { timeTrialSetup } from '../../src/domain/pacman/setup';
import { TimeTrial } from '../../src/domain/pacman/time-trial';
import { bareContacts } from '../../src/engine/pacman/arcade-contacts';
import { verifyInNode } from './support/hosts';
import { REPLAYS } from './support/sample-replays';
import { LEVEL } from './support/sites';
import { expect, test } from './support/test';

const SPRINT = 'X*.....X';
/** A ghost waits on the right, and every dot is on the left. */
const FORK = 'X..*       GX';

const straight = (way) => () => way;
const dawdling = (tick) => (tick >= 3 && tick < 6 ? 'left' : 'right');

/** A friend's Time Trial in one corridor. */
function replayIn(row, steer, speed = 100) {
  const wall = 'X'.repeat(row.length);
  const { maze } = readLevelFile(Buffer.from([wall, row, wall].join('\n')));
  const round = new TimeTrial(timeTrialSetup(maze, 'hard', 1), bareContacts());
  while (!isOver(round.status)) round.step([steer(round.tick)]);
  const run = { setup: round.setup, ...runOf(round, 0) };
  const mode = { game: 'pacman', id: 'time-trial', versions: { 1: TIME_TRIAL_V1 } };
  return writeReplay(mode, { difficulty: 'hard', speed, timeMs: 0, run });
}

function slowed(code) {
  const { game, mode, version, ...replay } = readEnvelope(code).value;
  return writeReplay({ game, id: mode, versions: { [version]: REST } }, { ...replay, speed: 50 });
}

async function race(arcade, code) {
  await arcade.open(`#replay=${code}`, 'extra');
  await arcade.button('Race').click();
  await arcade.expectStatus('ready');
  await arcade.holdFrames();
}

async function expectResult(arcade, text, isCheered) {
  const dialog = arcade.page.getByRole('dialog');
  await arcade.passFramesUntil(dialog);
  await expect(dialog).toContainText(text);
  await expect(arcade.page.locator('.confetti')).toHaveCount(isCheered ? 1 : 0);
}

async function playAgain(arcade) {
  await arcade.button('Play again').click();
  await arcade.passFrames(2);
  await arcade.expectStatus('ready');
}

test("every try in Time Trial is judged against the friend's time", async ({ arcade, page }) => {
  await race(arcade, replayIn(SPRINT, dawdling));
  await arcade.key('right');
  await expectResult(arcade, 'You beat your friend by 0:00.10', true);
  await playAgain(arcade);
  await expect(page.getByText('Your friend 0:00.55')).toBeVisible();
  await arcade.pressAll('right left right');
  await expectResult(arcade, 'You beat your friend by 0:00.06', true);
  await playAgain(arcade);
  await arcade.steer([0, 1, 2, 3, 4, 5, 6].map(dawdling));
  await expectResult(arcade, 'You tied with your friend', false);
});

test("a friend's slowed run says so, also after a reload, and a record in a lost race is not cheered", async ({
  arcade,
  page,
}) => {
  await race(arcade, replayIn(SPRINT, straight('right'), 50));
  await expect(page.getByText('Friend, 50% speed 0:00.45')).toBeVisible();
  await arcade.pressAll('right left');
  await arcade.passFrames(30);
  await page.reload();
  await page.getByRole('button', { name: /^Continue/ }).click();
  await expect(page.getByText('Friend, 50% speed 0:00.45')).toBeVisible();
  await arcade.holdFrames();
  await arcade.key('right');
  await expectResult(arcade, /You lost to your friend by 0:00\.\d\d.*played at 50% speed.*New record/, false);
});

test('dots decide a race in which either is caught', async ({ arcade, page }) => {
  await race(arcade, replayIn(FORK, straight('right')));
  await expect(page.getByText('Your friend 0 dots')).toBeVisible();
  await arcade.key('left');
  await expectResult(arcade, 'You beat your friend by 2 dots', true);
  await page.goto('about:blank');
  await race(arcade, replayIn(FORK, straight('left')));
  await arcade.key('right');
  await expectResult(arcade, 'You lost to your friend by 2 dots', false);
});

test('a high score in a lost Arcade race is mentioned, and not cheered', async ({ arcade, page }) => {
  const { difficulty, score } = verifyInNode(REPLAYS.Arcade);
  const notes = { [`pacman/high-scores/campaign/${difficulty}/1/100`]: [{ name: '', score: 1, level: 1, tie: 0 }] };
  await page.addInitScript(
    (save) => {
      localStorage['trio-arcade'] ??= save;
    },
    JSON.stringify({ version: 1, notes }),
  );
  await race(arcade, REPLAYS.Arcade);
  await expect(page.getByText(`Your friend ${score}`)).toBeVisible();
  await arcade.key('left');
  await expectResult(arcade, /Game over.*Your best yet.*You lost to your friend by \d+ points/, false);
});

test("the friend's Arcade score stays put when it is passed, and the race is won", async ({ arcade, page }) => {
  await arcade.open('?game=pacman&mode=arcade&difficulty=hard&seed=11');
  await arcade.holdFrames();
  await arcade.key('left');
  await expectResult(arcade, 'Game over', false);
  await arcade.button('Share the replay').click();
  const code = (await page.getByRole('textbox').inputValue()).split('#replay=').at(-1);
  await page.goto('about:blank');
  await race(arcade, code);
  for (const way of 'left up right up left down right down'.split(' ')) {
    await arcade.key(way);
    await arcade.passFrames(10, 10);
  }
  await expectResult(arcade, /Race won!.*You beat your friend by \d+ points/, true);
  await expect(page.getByText(`Your friend ${verifyInNode(code).score}`)).toBeAttached();
});

for (const name of ['Time Trial', 'Arcade', 'Press', 'a puzzle']) {
  test(`a slowed replay of ${name} is marked`, async ({ arcade, page }) => {
    await arcade.open(`#replay=${slowed(REPLAYS[name])}`);
    await expect(page.getByRole('slider')).toContainText('At 50% speed');
  });
}

test('a slowed win is not the time to beat at full speed', async ({ arcade, page }) => {
  await arcade.haveSettings({ speed: 50 });
  await arcade.open(`?game=pacman&level=${LEVEL.sprint}&difficulty=hard`, 'extra');
  await arcade.key('right');
  await arcade.button('Play again').click();
  await expect(page.getByText('Time to beat 0:00.45')).toBeVisible();
  await arcade.key('pause');
  await arcade.button('Settings').click();
  await arcade.radio('General').click();
  await arcade.radio('100%').click();
  await arcade.pressAll('back back');
  await expect(page.getByText('Time to beat')).toBeHidden();
  await arcade.holdFrames();
  await arcade.pressAll('right left right');
  await expectResult(arcade, 'New record', true);
});
