// How a fight and each of its turns begin.
import type { Random } from '../../core/random';
import { FIGHTS_PER_ACT } from './content/acts';
import { contentOf } from './content/editions';
import type { FaceId } from './content/faces';
import { isLesson } from './content/lesson';
import { type Cause, type Happening, type QuestEvent, tell } from './events';
import { withFace } from './placing';
import { type Die, enter, type Fight, type FightState, type Progress, type Road, SIDES } from './state';
import { streamOf } from './streams';

export const rollSide = (random: Random): number => Math.floor(random.fraction() * SIDES);
export const sideWith = (die: Die, face: FaceId | undefined): number => Math.max(0, face ? die.indexOf(face) : 0);

/** The points and dice with which a foe begins, in this run. */
export function strengthOf(
  state: Progress,
  { foe, rank }: Pick<Road, 'foe' | 'rank'>,
): { points: number; dice: number } {
  const { foes, ranks, growth, difficulties } = contentOf(state);
  const { percent, dice } = difficulties[state.setup.difficulty];
  const grown = growth[state.fightsWon] ?? 100;
  return {
    points: Math.round((foes[foe].points * grown * ranks[rank].percent * percent) / 100 ** 3),
    dice: foes[foe].dice + ranks[rank].dice + (dice[Math.floor(state.fightsWon / FIGHTS_PER_ACT)] ?? 0),
  };
}

export function beginFight(progress: Progress, road: Pick<Road, 'foe' | 'rank'>, log: QuestEvent[]): FightState {
  const { foe, rank } = road;
  const { points } = strengthOf(progress, road);
  const none = { hero: 0, foe: 0 };
  const fight: Fight = {
    foe,
    rank,
    points,
    maxPoints: points,
    turn: 0,
    foeFaces: [],
    dice: progress.hero.dice,
    sides: [],
    stolen: [],
    webbed: [],
    rerolls: 0,
    forgiven: 0,
    poison: none,
    kept: none,
    lastStrike: 0,
  };
  const state = enter(progress, { phase: 'fight', fight });
  tell(log, state, { type: 'fight-began', foe, rank });
  return beginTurn(state, log);
}

export function beginTurn(state: FightState, log: QuestEvent[]): FightState {
  const { foes, faces, lesson, rageEvery } = contentOf(state);
  const before = state.fight;
  const [foe, turn] = [foes[before.foe], before.turn + 1];
  const cause: Cause = { type: 'foe', foe: before.foe };
  const say = (happening: Happening): void => tell(log, state, happening);
  const isScripted = isLesson(state) && turn === 1;

  let { dice } = before;
  const tricks = streamOf(state, 'tricks', state.fightsWon, turn);
  const victims = foe.trick ? tricks.shuffled([...dice.keys()]).slice(0, foe.amount) : [];
  for (const die of foe.trick === 'cracks' ? victims : []) {
    const side = tricks.pick(dice[die]?.flatMap((face, index) => (faces[face].cracks > 0 ? [] : [index])) ?? []);
    if (side === undefined) continue;
    dice = withFace(dice, 'crack', [{ die, side }]);
    say({ type: 'face-cracked', place: { die, side }, cause });
  }

  if (turn % rageEvery === 0) say({ type: 'sword-gained', amount: 1, cause: { type: 'rage' } });
  const length = strengthOf(state, before).dice + (foe.moreDice?.(before, foe) ?? 0);
  if (turn > 1 && length > before.foeFaces.length)
    say({ type: 'dice-gained', amount: length - before.foeFaces.length, cause });

  const foeRolls = streamOf(state, 'foe-dice', state.fightsWon, turn);
  const heroRolls = streamOf(state, 'hero-dice', state.fightsWon, turn, 0);
  const fight: Fight = {
    ...before,
    turn,
    dice,
    foeFaces: isScripted ? lesson.foeFaces : Array.from({ length }, () => foeRolls.pick(foe.die) ?? 'blank'),
    sides: dice.map((die, index) => (isScripted ? sideWith(die, lesson.faces[index]) : rollSide(heroRolls))),
    stolen: foe.trick === 'steals' ? victims : [],
    webbed: foe.trick === 'webs' ? victims : [],
    rerolls: 0,
  };
  say({ type: 'turn-began', fight });
  for (const type of ['stolen', 'webbed'] as const) for (const die of fight[type]) say({ type, die, cause });
  return { ...state, fight };
}
