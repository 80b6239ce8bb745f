import { tableId } from '../../../../app/pacman/record-ids';
import arcade from '../../../../modes/pacman/arcade.mode';
import { playForScore } from '../../play/for-score';
import { mazeRoutes } from '../../play/maze-routes';
import { ARCADE_LOOK, type ArcadeView, arcadeScoring, arcadeSetupFor } from './look';

const begin: ArcadeView['begin'] = (context) => {
  const { request, contacts } = context;
  const setup = arcadeSetupFor(context);
  const round = arcade.createRound(setup, contacts);
  const scoring = arcadeScoring(round, (speed) => tableId(request.level, { ...request, speed }));
  return { setup, round, ...playForScore(context, round, scoring) };
};

export default mazeRoutes({ ...ARCADE_LOOK, mode: arcade, begin });
