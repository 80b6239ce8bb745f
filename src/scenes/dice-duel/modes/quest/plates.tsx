import type { VNode } from 'preact';
import type { CharmId } from '../../../../domain/dice-duel/quest/content/charms';
import { contentOf } from '../../../../domain/dice-duel/quest/content/editions';
import type { Fight } from '../../../../domain/dice-duel/quest/state';
import { Picture, withIcons } from '../../../../ui/picture';
import { foePicture, Icon, nameAndRule } from './pictures';
import { Source, signed, statText } from './pop-up';
import { explaining, type QuestProps } from './session';
import type { Table } from './table';
import { nameOf, ruleOf, useQuestWords } from './words';
import './plates.css';

interface HealthProps {
  readonly name: string;
  readonly points: number;
  readonly maxPoints: number;
  /** What Strike would leave. */
  readonly after?: number;
  readonly poison?: number;
  /** Shields from the last turn. */
  readonly kept?: number;
  readonly class: string;
}

function Health({
  name,
  points,
  maxPoints,
  after = points,
  poison = 0,
  kept = 0,
  class: className,
}: HealthProps): VNode {
  const t = useQuestWords();
  const label = t.plain(after === points ? 'health' : 'healthAfter', { name, points, maxPoints, after });
  return (
    <div class={`quest-plate ${className}`} role="img" aria-label={label}>
      <b>{name}</b>
      <span class="bar" style={{ '--now': points / maxPoints, '--after': after / maxPoints }}>
        <i class={after > points ? 'gain' : 'loss'} />
        <i />
        <b>
          {points}
          {after === points ? <small> / {maxPoints}</small> : withIcons(` ▶ ${after}`)}
        </b>
      </span>
      {kept > 0 && <b>{statText('shields', signed(kept))}</b>}
      {poison > 0 && <b class="poison">{statText('poison', poison)}</b>}
    </div>
  );
}

export function HeroPlate({ session }: QuestProps): VNode {
  const { table, preview } = session.director;
  const { state, hero, fight } = table.value;
  const content = contentOf(state);
  return (
    <>
      <Health
        class="hero"
        name={nameOf('hero', state.setup.hero)}
        {...hero}
        after={preview.value?.points.hero}
        poison={fight?.poison.hero}
        kept={fight?.kept.hero}
      />
      <div class="charms">
        {hero.charms.map((charm) => (
          <button
            key={charm}
            type="button"
            class={hero.spent.includes(charm) || isUsedUp(table.value, charm) ? 'token spent' : 'token'}
            {...explaining(session.explained, nameAndRule(content, 'charm', charm))}
          >
            <Source session={session} source={charm}>
              <Icon name={`charm-${charm}`} class="" />
            </Source>
            <span class="unseen">{nameAndRule(content, 'charm', charm)}</span>
          </button>
        ))}
      </div>
    </>
  );
}

function isUsedUp({ state, fight }: Table, charm: CharmId): boolean {
  const { perk, amount } = contentOf(state).charms[charm];
  return perk === 'forgives' && (fight?.forgiven ?? 0) >= amount;
}

export function FoePlate({ session, fight }: QuestProps & { readonly fight: Fight }): VNode {
  const { table, preview } = session.director;
  const t = useQuestWords();
  const [{ foe, rank }, content] = [fight, contentOf(table.value.state)];
  return (
    <>
      <Health
        class={`foe ${rank}`}
        name={t.plain(`name ${rank}`, { foe: nameOf('foe', foe) })}
        {...fight}
        after={preview.value?.points.foe}
        poison={fight.poison.foe}
        kept={fight.kept.foe}
      />
      <p class="foe-rule">
        <span class="token">
          <Source session={session} source="foe">
            <Picture name={`${foePicture(content, foe)}-rule`} class="" />
          </Source>
        </span>
        <span>{ruleOf(content, 'foe', foe)}</span>
      </p>
    </>
  );
}
