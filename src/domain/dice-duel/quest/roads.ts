// The way from one fight to the next: rewards, roads, camps and events.
import { type ActId, FIGHTS_PER_ACT } from './content/acts';
import { contentOf } from './content/editions';
import { idsOf } from './content/entry';
import { isLesson } from './content/lesson';
import { type QuestEvent, tell } from './events';
import { dealOffers } from './offers';
import { enter, type Progress, type QuestState, type Road } from './state';
import { streamOf } from './streams';
import { beginFight } from './turn';

/** The act of the fight that is on or comes next. A boss's rewards still belong to its act. */
export function actOf(state: QuestState): { id: ActId; index: number } {
  const { acts } = contentOf(state);
  const isAfterWin = state.phase === 'reward' || (state.phase === 'over' && state.outcome === 'won');
  const index = Math.floor((state.fightsWon - Number(isAfterWin)) / FIGHTS_PER_ACT);
  return { id: acts[index]?.id ?? 'woods', index };
}

/** The roads to the next fight. They depend on the setup alone, and no foe or event comes twice in a run. */
export function roadsAhead(state: Progress): Road[] {
  const { acts, foes, events, lesson } = contentOf(state);
  const { fightsWon, setup } = state;
  const [act, step] = [Math.floor(fightsWon / FIGHTS_PER_ACT), fightsWon % FIGHTS_PER_ACT];
  const isBoss = step === FIGHTS_PER_ACT - 1;
  const pool = streamOf(state, 'foes', act)
    .shuffled(idsOf(foes, setup.edition).filter((foe) => foes[foe].act === act && Boolean(foes[foe].isBoss) === isBoss))
    .filter((foe) => !setup.isFirstRun || foe !== lesson.foe);
  const forks = acts.flatMap(({ roads }) => roads);
  const eventsBefore = forks.slice(0, fightsWon).filter((kinds) => kinds.includes('event')).length;
  const event = streamOf(state, 'events').shuffled(idsOf(events, setup.edition))[eventsBefore];
  return (forks[fightsWon] ?? []).map((kind, index) => ({
    kind,
    foe: (!isLesson(state) && pool[isBoss ? 0 : 2 * step + index]) || lesson.foe,
    rank: isBoss ? 'boss' : kind === 'elite' ? kind : 'plain',
    event: kind === 'event' ? event : undefined,
  }));
}

/** With no pick left, the roads follow. */
export function offerRewards(state: Progress, picksLeft: number): QuestState {
  const plans = contentOf(state).rewards[picksLeft - 1];
  if (!plans) return enter(state, { phase: 'road', roads: roadsAhead(state) });
  const offers = dealOffers(state, plans, streamOf(state, 'rewards', state.fightsWon, picksLeft));
  return enter(state, { phase: 'reward', offers, picksLeft });
}

export function takeRoad(state: Progress, road: Road, log: QuestEvent[]): QuestState {
  const { camp, events } = contentOf(state);
  const { kind, event } = road;
  const random = streamOf(state, 'stop', state.fightsWon);
  tell(log, state, { type: 'road-taken', road });
  if (event)
    return enter(state, { phase: 'event', event, offers: dealOffers(state, events[event].offers, random), road });
  if (kind === 'camp') return enter(state, { phase: 'camp', offers: dealOffers(state, camp, random), road });
  return beginFight(state, road, log);
}
