// What the fixtures of Quest's editions pin down.
import { readOwnReplay } from '../../src/domain/core/replay-code';
import { EDITIONS } from '../../src/domain/dice-duel/quest/content/editions';
import quest from '../../src/modes/dice-duel/quest.mode';
import { checkpointsOf, digestOf } from './digest';

/** Every number and name of an edition, without its hooks and without entries that later editions added. */
export function contentDigest(edition) {
  const listed = (value) => {
    if (typeof value !== 'object') return String(value);
    return Object.entries(value)
      .filter(([, part]) => typeof part !== 'function' && !(part?.since > edition))
      .sort(([one], [other]) => (one < other ? -1 : 1))
      .map(([name, part]) => [name, listed(part)]);
  };
  return digestOf(listed(EDITIONS[edition]));
}

const itemSeen = (item) => item && [item.type, item.face, item.copies, item.charm, item.amount];

function seen({ phase, fightsWon, turns, hero, fight, offers, roads }) {
  return [
    [phase, fightsWon, turns, hero.points, hero.maxPoints, hero.dice, hero.charms],
    fight && [fight.foe, fight.points, fight.foeFaces, fight.dice, fight.sides, fight.stolen, fight.webbed],
    fight && [fight.poison.hero, fight.poison.foe, fight.kept.hero, fight.kept.foe],
    offers?.map(({ gains, cost }) => [gains.map(itemSeen), itemSeen(cost)]),
    roads?.map(({ kind, foe, event }) => [kind, foe, event]),
  ];
}

/** A hash of the states so far, after every 25 commands of a replay. */
export function checkpointsIn(code) {
  const replay = readOwnReplay(quest, code);
  const round = quest.createRound(quest.setupOf(replay));
  const states = replay.run.commands.map((command) => {
    round.step(command);
    return seen(round.state);
  });
  return [...checkpointsOf(states, 25)].join(' ');
}
