import { longTrainFrames } from './bots/expert-frames';
import { longTasksIn } from './frames';
import { withBrowser } from './lab';

/** The expert grows a train of forty in Rush, and eats it. */
export async function printTrainFrames(url: string): Promise<void> {
  const { presses, feast } = longTrainFrames();
  const frames = presses.slice(0, feast.frame + 90);
  const { tasks, status } = await withBrowser('canvas', (browser) =>
    longTasksIn(browser, `${url}game/?game=pacman&mode=rush&seed=1`, frames),
  );
  console.log(
    `Tasks over 50 ms in ${frames.length} frames of Rush, with a train of ${feast.count} eaten (${status}): ${tasks}`,
  );
}
