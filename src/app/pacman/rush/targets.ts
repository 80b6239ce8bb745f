/** Scores to aim for. The third is about the beginner bot's median on its worst maze, and the last the expert's on most. */
const RUSH_TARGETS = [2000, 8000, 20_000, 50_000, 150_000, 400_000];

export function nextTarget(score: number): number | undefined {
  return RUSH_TARGETS.find((target) => target > score);
}
