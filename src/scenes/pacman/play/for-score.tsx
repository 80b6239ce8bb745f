import { computed, signal } from '@preact/signals';
import { dailyScore } from '../../../app/daily/results';
import { enterOwnScore } from '../../../app/pacman/forfeit';
import { highScores } from '../../../app/pacman/high-scores';
import type { Round } from '../../../domain/pacman/round';
import type { Play, RoundContext, Scoring } from './maze-view';
import { type Race, raceVerdict } from './race-verdict';
import { ScoreResult } from './score-result';

/** The score to beat, what giving up costs, and the result with its high-score table. */
export function playForScore(
  { app, request: { friend, daily } }: RoundContext,
  round: Round,
  scoring: Scoring,
): Pick<Play, 'toBeat' | 'stake' | 'finish'> {
  const { saves, preferences } = app;
  const entryAt = (speed: number): { table: string; score: number; level: number } | undefined => {
    const table = scoring.tableAt(speed);
    return table === undefined ? undefined : { table, score: round.score, level: scoring.reach() };
  };
  const bestAt = (speed: number): number | undefined =>
    daily ? dailyScore(saves, daily, 'pacman') : highScores(saves, scoring.tableAt(speed) ?? '')[0]?.score;
  // A game that is given up for this one enters the table only after this one has begun.
  const best = computed(() => bestAt(preferences.settings.speed));
  // A daily challenge has no table to tell a new best by.
  const dailyBest = daily ? best.peek() : undefined;
  return {
    toBeat: friend ?? (() => best.value),
    stake(speed) {
      const entry = round.score > 0 ? entryAt(speed) : undefined;
      return entry && { kind: 'score', ...entry };
    },
    finish(speed) {
      const [entry, hadBest] = [entryAt(speed), bestAt(speed) !== undefined];
      const ranked = entry && signal(enterOwnScore(saves, entry));
      const isBest = daily ? round.score > (dailyBest ?? Infinity) : ranked?.value.place === 1 && hadBest;
      const race: Race | undefined = friend && { unit: 'points', own: round.score, friend: friend.score };
      const isTriumph = race ? raceVerdict(race).outcome === 'won' : isBest;
      if (isBest && isTriumph) app.round.publish({ type: 'record-broken' });
      return (props) => (
        <ScoreResult
          {...props}
          {...{ round, scoring, ranked, race, isBest, isTriumph, speed }}
          friendSpeed={friend?.speed}
        />
      );
    },
  };
}
