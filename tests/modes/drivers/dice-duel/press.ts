import { PRESS } from '../../../../src/domain/dice-duel/press-rules';
import classic from './classic';

export default { ...classic, setup: (seed, difficulty) => ({ ...classic.setup(seed, difficulty), tuning: PRESS }) };
