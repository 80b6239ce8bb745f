// Runs in a worker thread, since checking a replay blocks the thread that does it.
import { verifyReplay } from 'trio-arcade/replay';

/** @param {{ replay: string, budgetMs?: number }} task */
export default function checkReplay({ replay, budgetMs }) {
  return verifyReplay(replay, { officialOnly: true, budgetMs });
}
