// The values for the holes in the words of locales/*/play/quest-content.ts, so that no number is written twice.
import type { CharmId } from './content/charms';
import type { Content } from './content/editions';
import type { FaceId } from './content/faces';
import type { FoeId } from './content/foes';
import type { HeroId } from './content/heroes';

export interface IdsByKind {
  readonly face: FaceId;
  readonly charm: CharmId;
  readonly foe: FoeId;
  readonly hero: HeroId;
}

type Hole = 'amount' | 'limit' | 'swords' | 'arrows' | 'shields' | 'thorns' | 'poison' | 'hearts' | 'points';
export type RuleNumbers = Readonly<Record<Hole | 'fightsWon' | 'bestTurn', number>>;

const NONE = { amount: 0, limit: 0, swords: 0, arrows: 0, shields: 0, thorns: 0, poison: 0, hearts: 0, points: 0 };

/** Fills any phrase about one entry: say(`${kind}.${id}.rule`, ruleNumbers(content, kind, id)). */
export function ruleNumbers<Kind extends keyof IdsByKind>(
  content: Content,
  kind: Kind,
  id: IdsByKind[Kind],
): RuleNumbers {
  const readers: { [Each in keyof IdsByKind]: (id: IdsByKind[Each]) => Partial<RuleNumbers> } = {
    face: (face) => ({ amount: content.faces[face].amount, limit: content.fumbleAt, ...content.faces[face].gives }),
    charm(charm) {
      const { amount, limit, perk } = content.charms[charm];
      return { amount, limit: perk === 'more-cracks' ? content.fumbleAt + amount : limit };
    },
    foe(foe) {
      const { amount, limit, cycle } = content.foes[foe];
      return { amount, limit: cycle?.length ?? limit };
    },
    hero: (hero) => ({ points: content.heroes[hero].points, ...content.heroes[hero].earnedBy }),
  };
  return { ...NONE, fightsWon: 0, bestTurn: 0, ...readers[kind](id) };
}
