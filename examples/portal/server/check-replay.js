// Runs in a worker thread, since checking a replay blocks the thread that does it.
import { verifyReplay } from 'trio-arcade/replay';

/** @param {{ replay: string } & import('trio-arcade/replay').VerifyOptions} task */
export default function checkReplay({ replay, ...options }) {
  return verifyReplay(replay, options);
}
