import { rushFrames } from './bots/expert-frames';
import { longTasksIn } from './frames';
import { withBrowser } from './lab';

const TRAIN = 40;

/** The expert grows a train of forty in Rush, and eats it. */
export async function printTrainFrames(url: string): Promise<void> {
  const { presses, events } = rushFrames(1, 1, TRAIN);
  const feast = events.find((event) => event.type === 'train-eaten' && event.count >= TRAIN);
  if (feast?.type !== 'train-eaten') throw new Error(`The expert ate no train of ${TRAIN}`);
  const frames = presses.slice(0, feast.frame + 90);
  const { tasks, status } = await withBrowser('canvas', (browser) =>
    longTasksIn(browser, `${url}game/?game=pacman&mode=rush&seed=1`, frames),
  );
  console.log(
    `Tasks over 50 ms in ${frames.length} frames of Rush, with a train of ${feast.count} eaten (${status}): ${tasks}`,
  );
}
