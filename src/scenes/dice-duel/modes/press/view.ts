import { pressTally } from '../../../../app/dice-duel/tally';
import { PRESS } from '../../../../domain/dice-duel/press-rules';
import press from '../../../../modes/dice-duel/press.mode';
import { duelRoutes } from '../../duel-routes';
import { PRESS_PANELS } from './panels';

export default duelRoutes({
  ...PRESS_PANELS,
  mode: press,
  setupFrom: (lineup) => ({ ...lineup, dice: PRESS.dice, tuning: PRESS }),
  tallyAt: pressTally,
});
