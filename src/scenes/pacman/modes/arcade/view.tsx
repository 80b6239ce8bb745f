import { computed, signal } from '@preact/signals';
import { enterOwnScore } from '../../../../app/pacman/forfeit';
import { highScores } from '../../../../app/pacman/high-scores';
import { tableId } from '../../../../app/pacman/record-ids';
import arcade from '../../../../modes/pacman/arcade.mode';
import { mazeRoutes } from '../../play/maze-routes';
import type { Race } from '../../play/race-verdict';
import { raceVerdict } from '../../play/race-verdict';
import type { ArcadeView } from './look';
import { ARCADE_LOOK, arcadeSetupFor } from './look';
import { ArcadeResult } from './result';

const begin: ArcadeView['begin'] = (context) => {
  const { app, request, contacts } = context;
  const { saves, preferences } = app;
  const { friend } = request;
  const setup = arcadeSetupFor(context);
  const round = arcade.createRound(setup, contacts);
  const tableAt = (speed: number): string => tableId(request.level, { ...request, speed });
  const bestAt = (speed: number): number | undefined => highScores(saves, tableAt(speed))[0]?.score;
  // A game that is given up for this one enters the table only after this one has begun.
  const best = computed(() => bestAt(preferences.settings.speed));
  const entryAt = (speed: number): { table: string; score: number; level: number } => ({
    table: tableAt(speed),
    score: round.score,
    level: round.level,
  });
  return {
    setup,
    round,
    toBeat: friend ?? (() => best.value),
    stake: (speed) => (round.score > 0 ? { kind: 'score', ...entryAt(speed) } : undefined),
    finish(speed) {
      const hadBest = bestAt(speed) !== undefined;
      const ranked = signal(enterOwnScore(saves, entryAt(speed)));
      const isBest = ranked.value.place === 1 && hadBest;
      const race: Race | undefined = friend && { unit: 'points', own: round.score, friend: friend.score };
      const isTriumph = race ? raceVerdict(race).outcome === 'won' : isBest;
      if (isBest && isTriumph) app.round.publish({ type: 'record-broken' });
      return (props) => (
        <ArcadeResult {...props} {...{ round, ranked, race, isBest, isTriumph, speed }} friendSpeed={friend?.speed} />
      );
    },
  };
};

export default mazeRoutes({ ...ARCADE_LOOK, mode: arcade, begin });
