// What the two commands of a fight do.
import { Clash } from './clash';
import { FIGHTS } from './content/acts';
import { contentOf } from './content/editions';
import { charmsWith, crackCount, crackLimit, facesOf, forgiverOf, isScriptedReroll } from './dice';
import { type QuestEvent, tell } from './events';
import { gain } from './items';
import { offerRewards } from './roads';
import { enter, type FightState, type Progress, type QuestState } from './state';
import { streamOf } from './streams';
import { beginTurn, rollSide, sideWith } from './turn';

export function reroll(state: FightState, picked: readonly number[], log: QuestEvent[]): QuestState {
  const { turn, dice, sides, rerolls } = state.fight;
  const random = streamOf(state, 'hero-dice', state.fightsWon, turn, rerolls + 1);
  const scripted = isScriptedReroll(state) && contentOf(state).lesson.rerolled;
  // Every die draws, so that what one shows does not depend on which others were picked.
  const rolled = dice.map((die) => (scripted ? sideWith(die, scripted) : rollSide(random)));
  const fight = {
    ...state.fight,
    sides: rolled.map((side, die) => (picked.includes(die) ? side : (sides[die] ?? side))),
    rerolls: rerolls + 1,
  };
  const next = { ...state, fight };
  tell(log, next, { type: 'rerolled', dice: picked, fight });
  if (crackCount(next) < crackLimit(next)) return next;
  const charm = forgiverOf(next);
  if (!charm) return endTurn(next, true, log);
  tell(log, next, { type: 'forgiven', cause: { type: 'charm', charm } });
  return { ...next, fight: { ...fight, forgiven: fight.forgiven + 1 } };
}

export function endTurn(state: FightState, isFumble: boolean, log: QuestEvent[]): QuestState {
  const { hero, fight } = state;
  tell(log, state, { type: isFumble ? 'fumbled' : 'struck' });
  const clash = new Clash(state, log).play(facesOf(fight), fight.rerolls, isFumble);
  const { points, poison, kept, spent } = clash;
  const next: FightState = {
    ...state,
    hero: { ...hero, points: points.hero, spent: spent ? [...hero.spent, spent] : hero.spent },
    fight: { ...fight, points: points.foe, poison, kept, lastStrike: clash.dealt },
    turns: state.turns + 1,
    fumbles: state.fumbles + Number(isFumble),
    bestTurn: Math.max(state.bestTurn, clash.dealtInAll),
  };
  if (!points.hero) return endRun(next, 'lost', log);
  return points.foe ? beginTurn(next, log) : winFight({ ...next, fightsWon: next.fightsWon + 1 }, log);
}

function winFight(state: FightState, log: QuestEvent[]): QuestState {
  const { foe, rank } = state.fight;
  tell(log, state, { type: 'fight-won', foe, rank });
  if (state.fightsWon === FIGHTS) return endRun(state, 'won', log);
  const { heals, maxPoints, picks } = contentOf(state).ranks[rank];
  let next: Progress = gain(state, { type: 'max-points', amount: maxPoints }, { type: 'rest' }, log);
  next = gain(next, { type: 'points', amount: heals }, { type: 'rest' }, log);
  for (const { charm, amount } of charmsWith(state, 'heals-after-win'))
    next = gain(next, { type: 'points', amount }, { type: 'charm', charm }, log);
  return offerRewards(next, picks);
}

function endRun(state: FightState, outcome: 'won' | 'lost', log: QuestEvent[]): QuestState {
  tell(log, state, { type: 'run-ended', outcome });
  return enter(state, { phase: 'over', outcome, fight: state.fight });
}
