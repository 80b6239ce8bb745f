import { DIFFICULTIES } from '../src/domain/core/difficulty';
import { CHARMS } from '../src/domain/dice-duel/quest/content/charms';
import { LATEST_EDITION } from '../src/domain/dice-duel/quest/content/editions';
import { idsOf } from '../src/domain/dice-duel/quest/content/entry';
import { FACES } from '../src/domain/dice-duel/quest/content/faces';
import { HEROES } from '../src/domain/dice-duel/quest/content/heroes';
import { gain } from '../src/domain/dice-duel/quest/items';
import { beginQuest } from '../src/domain/dice-duel/quest/quest';
import { roadsAhead } from '../src/domain/dice-duel/quest/roads';
import type { Item, QuestSetup, QuestState } from '../src/domain/dice-duel/quest/state';
import { beginFight } from '../src/domain/dice-duel/quest/turn';
import { looksAhead, neverRerolls, ruleOfThumb } from './bots/quest-fighters';
import { BUILDS, type Piece, randomPicks, seeks, soundPicks } from './bots/quest-pickers';
import { playQuest, type QuestBot } from './bots/quest-player';

const EXPERT: QuestBot = { fighter: looksAhead, picker: soundPicks };

const GIFTS = new Map<Piece, Item>([
  ...idsOf(FACES)
    .filter((face) => FACES[face].copies)
    .map((face): [Piece, Item] => [face, { type: 'face', face, copies: FACES[face].copies }]),
  ...idsOf(CHARMS).map((charm): [Piece, Item] => [charm, { type: 'charm', charm }]),
]);

interface Trial extends Partial<QuestSetup> {
  /** Pieces that the hero begins with, besides the usual. */
  readonly gifts?: readonly Piece[];
  /** In place of the hero's own charm. */
  readonly isBare?: boolean;
}

function startOf(seed: number, { gifts = [], isBare, ...setup }: Trial): QuestState {
  const usual = beginQuest({
    edition: LATEST_EDITION,
    seed,
    difficulty: 'normal',
    hero: 'fox',
    isFirstRun: false,
    ...setup,
  });
  const gifted = gifts.reduce(
    (state, piece) => gain(state, GIFTS.get(piece) as Item, { type: 'offer' }, []),
    isBare ? { ...usual, hero: { ...usual.hero, charms: [] } } : usual,
  );
  return beginFight(gifted, roadsAhead(gifted)[0], []);
}

/** Seeds from `firstSeed` on. The fox on normal, unless the trial says otherwise. Rates are in percent. */
function measureQuest(runs: number, bot: QuestBot, trial: Trial = {}, firstSeed = 1) {
  let rerolls = 0;
  const ends = Array.from({ length: runs }, (_, index) =>
    playQuest(startOf(firstSeed + index, trial), bot, (_, { type }) => {
      if (type === 'reroll') rerolls++;
    }),
  );
  const reached = (fights: number): number => (100 * ends.filter(({ fightsWon }) => fightsWon >= fights).length) / runs;
  const turns = ends.reduce((sum, end) => sum + end.turns, 0);
  const winning = ends.flatMap((end) => (end.outcome === 'won' ? [end.turns] : [])).sort((a, b) => a - b);
  return {
    ends,
    firstFight: reached(1),
    actTwo: reached(3),
    actThree: reached(6),
    won: reached(9),
    /** Of the runs that were won: the tenth percentile, the median and the ninetieth. */
    turns: [0.1, 0.5, 0.9].map((share) => winning[Math.floor(share * winning.length)]),
    rerollsPerTurn: rerolls / turns,
    fumbles: (100 * ends.reduce((sum, end) => sum + end.fumbles, 0)) / turns,
  };
}

function printLine(name: string, figures: ReturnType<typeof measureQuest>): void {
  const { won, firstFight, actTwo, actThree, turns, rerollsPerTurn, fumbles } = figures;
  console.log(
    `${name.padEnd(34)} wins ${won.toFixed(1)}%; first fight ${firstFight.toFixed(1)}%, act two ${actTwo.toFixed(1)}%,`,
    `act three ${actThree.toFixed(1)}%; ${turns.join('/')} turns, ${rerollsPerTurn.toFixed(2)} rerolls a turn,`,
    `fumbles in ${fumbles.toFixed(1)}%`,
  );
}

/** What each piece adds when the hero begins with it. One that needs poison is tried again beside the poison face. */
function printPieces(runs: number, measure: (trial: Trial) => number): void {
  const signed = (points: number): string => `${points < 0 ? '' : '+'}${points.toFixed(1)}`;
  const [usual, withPoison] = [measure({}), measure({ gifts: ['poison'] })];
  console.log(`Points added to ${usual.toFixed(1)}% of ${runs} runs`);
  for (const piece of GIFTS.keys()) {
    const isOwn = piece === HEROES.fox.charm;
    const added = isOwn ? usual - measure({ isBare: true }) : measure({ gifts: [piece] }) - usual;
    const needsPoison = piece === 'cauldron' || piece === 'leech';
    const beside = needsPoison ? `, beside poison ${signed(measure({ gifts: ['poison', piece] }) - withPoison)}` : '';
    console.log(`  ${piece.padEnd(13)} ${signed(added)}${beside}`);
  }
}

/** `only` narrows it to the groups whose names match. */
export function printQuestFigures(runs: number, only = '', firstSeed = 1): void {
  const measure = (bot: QuestBot, trial?: Trial) => measureQuest(runs, bot, trial, firstSeed);
  const groups = {
    players() {
      printLine('look-ahead, sound picks', measure(EXPERT));
      printLine('look-ahead, random picks', measure({ fighter: looksAhead, picker: randomPicks }));
      printLine('rule of thumb, sound picks', measure({ fighter: ruleOfThumb, picker: soundPicks }));
      printLine('rule of thumb, random picks', measure({ fighter: ruleOfThumb, picker: randomPicks }));
      printLine('never rerolls, sound picks', measure({ fighter: neverRerolls, picker: soundPicks }));
      printLine('never rerolls, first offer', measure({ fighter: neverRerolls, picker: () => 0 }));
    },
    heroes() {
      for (const difficulty of DIFFICULTIES)
        for (const hero of idsOf(HEROES)) printLine(`${hero} on ${difficulty}`, measure(EXPERT, { hero, difficulty }));
    },
    builds() {
      for (const [name, wanted] of Object.entries(BUILDS))
        printLine(`seeks ${name}`, measure({ fighter: looksAhead, picker: seeks(wanted) }));
    },
    pieces: () => printPieces(runs, (trial) => measure(EXPERT, trial).won),
  };
  console.log(`Quest, seeds ${firstSeed} to ${firstSeed + runs - 1}: the fox on normal, unless it says otherwise`);
  for (const [name, print] of Object.entries(groups)) if (new RegExp(only).test(name)) print();
}
