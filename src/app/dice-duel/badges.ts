import { DIFFICULTIES } from '../../domain/core/difficulty';
import type { Badge } from '../badges/badge';
import type { Saves } from '../saves/saves';
import { QUEST_FEATS } from './quest.slots';
import { CLASSIC_TALLY, pressTally, tallyOf } from './tally';

const questFeat = (name: 'fightsWon' | 'bestTurn') => (saves: Saves) => saves.entry(QUEST_FEATS, name).get() ?? 0;

const badges: readonly Badge[] = [
  {
    id: 'classic-win',
    picture: 'dice-duel/sword',
    tier: 1,
    modes: ['classic'],
    inSave: (saves) => tallyOf(saves, CLASSIC_TALLY)[0],
  },
  {
    id: 'double-press',
    picture: 'dice-duel/boar',
    tier: 1,
    modes: ['press'],
    inRound() {
      let rolls = 0;
      return (happening) => {
        if (happening.type !== 'dice-duel') return false;
        const { kind, attacker } = happening.event;
        // The turn's first roll is no press.
        const isFeat = kind === 'struck' && attacker === 0 && rolls > 2;
        rolls = kind === 'rolled' ? rolls + 1 : 0;
        return isFeat;
      };
    },
  },
  {
    id: 'first-fight',
    picture: 'dice-duel/fox',
    tier: 1,
    modes: ['quest'],
    looks: ['mint'],
    inSave: questFeat('fightsWon'),
  },
  {
    id: 'sly-win',
    picture: 'dice-duel/quest/face-poison',
    tier: 2,
    modes: ['quest'],
    looks: ['ivy'],
    inRound: () => (happening) => {
      if (happening.type !== 'quest' || happening.event.type !== 'hurt') return false;
      const { who, cause, points } = happening.event;
      const isThorny = cause.type === 'thorns' || (cause.type === 'charm' && cause.charm === 'bramble');
      return who === 'foe' && points.foe <= 0 && (isThorny || cause.type === 'poison');
    },
  },
  {
    id: 'big-turn',
    picture: 'dice-duel/quest/face-sword-3',
    tier: 2,
    modes: ['quest'],
    goal: 15,
    inSave: questFeat('bestTurn'),
  },
  {
    id: 'last-point',
    picture: 'dice-duel/quest/face-heart',
    tier: 2,
    modes: ['classic', 'press'],
    isLuck: true,
    inRound: () => (happening) => {
      if (happening.type !== 'dice-duel') return false;
      const { kind, attacker, points, damage } = happening.event;
      return kind === 'struck' && attacker === 0 && points[0] === 1 && damage >= points[1];
    },
  },
  {
    id: 'all-opponents',
    picture: 'dice-duel/owl',
    tier: 3,
    modes: ['press'],
    goal: 3,
    looks: ['starlit'],
    inSave: (saves) => DIFFICULTIES.filter((difficulty) => tallyOf(saves, pressTally(difficulty))[0] > 0).length,
  },
  {
    id: 'quest-win',
    picture: 'dice-duel/quest/charm-crown',
    tier: 3,
    modes: ['quest'],
    goal: 9,
    looks: ['gilded'],
    inSave: questFeat('fightsWon'),
  },
  {
    id: 'hard-quest',
    picture: 'dice-duel/quest/charm-phoenix',
    tier: 3,
    modes: ['quest'],
    inRound: () => (event) => event.type === 'ended' && event.outcome === 'won' && event.round.difficulty === 'hard',
  },
];

export default badges;
