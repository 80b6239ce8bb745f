import type { VNode } from 'preact';
import { contentOf } from '../../../../domain/dice-duel/quest/content/editions';
import type { Stat } from '../../../../domain/dice-duel/quest/events';
import { foeStatus } from '../../../../domain/dice-duel/quest/foe-status';
import type { Fight, Fighter } from '../../../../domain/dice-duel/quest/state';
import { Picture } from '../../../../ui/picture';
import { DieFace, foePicture, Icon } from './pictures';
import { Source, signed, statText } from './pop-up';
import { explaining, type QuestProps } from './session';
import { charmDamage, healingOf } from './strike-summary';
import { totalOf } from './table';
import { nameOf, useQuestWords } from './words';
import './arena.css';

/** More would only be a blur. */
const MOST_FLYING = 10;

/** Beside more dice, the foe's face has no room. */
const MOST_DICE_WITH_FACE = 5;

/** Swords on their way. Those that shields stop fall short. */
function Volley({ session: { director } }: QuestProps): VNode | undefined {
  const { event, number } = director.shown.value ?? {};
  if (event?.type !== 'hurt' || event.cause.type !== 'swords') return undefined;
  const all = event.amount + event.blocked;
  const flying = Math.min(all, MOST_FLYING);
  return (
    <div key={number} class={`volley at-${event.who}`}>
      {Array.from({ length: flying }, (_, sword) => (
        <span
          key={sword}
          class={sword < Math.round((event.blocked * flying) / all) ? 'stopped' : ''}
          style={{ '--lane': ((sword * 0.618 + 0.5) % 1) - 0.5, '--late': sword / flying }}
        >
          <Picture name="dice-duel/sword" class="" />
        </span>
      ))}
    </div>
  );
}

function FoeDice({ session, fight }: QuestProps & { readonly fight: Fight }): VNode {
  const t = useQuestWords();
  const { table, preview } = session.director;
  const { state, effects = preview.value?.effects ?? [] } = table.value;
  const frozen = effects.flatMap((event) =>
    event.type === 'tallied' && event.who === 'foe' ? (event.target ?? []) : [],
  );
  const { rageEvery, faces } = contentOf(state);
  const isWindingUp = state.phase === 'fight' && foeStatus(state).intent === 'winding-up';
  const rage = Math.floor(fight.turn / rageEvery);
  const words = [
    t('foeDice', { foe: nameOf('foe', fight.foe) }),
    ' ',
    t('rageIn', { count: rageEvery - (fight.turn % rageEvery) }),
  ];
  return (
    <button type="button" class="foe-dice" {...explaining(session.explained, words)}>
      {fight.foeFaces.map((face, die) => (
        <Source key={`${fight.turn} ${die}`} session={session} source={`foe-die ${die}`}>
          <DieFace face={face} class={`theirs tumbles ${isWindingUp && faces[face].gives.swords ? 'unused' : ''}`}>
            {frozen.includes(die) && <Icon name="ice" class="cover" />}
          </DieFace>
        </Source>
      ))}
      {rage > 0 && <b class="rage">{statText('swords', signed(rage))}</b>}

      {fight.foeFaces.length <= MOST_DICE_WITH_FACE && (
        <Picture name={foePicture(contentOf(state), fight.foe)} class="owner mirrored" />
      )}
      <span class="unseen">{words}</span>
    </button>
  );
}

/** Each side's totals, with each one's swords facing the other's shields. */
function Totals({ session: { director } }: QuestProps): VNode {
  const effects = director.table.value.effects ?? director.preview.value?.effects;
  const extras: Partial<Record<`${Fighter} ${Stat}`, number>> = {
    'hero thorns': charmDamage(effects ?? []),
    'foe hearts': healingOf(effects ?? [], 'foe'),
  };
  const cell = (who: Fighter, main: Stat, ...others: Stat[]): VNode => (
    <span class={who}>
      {[main, ...others].map((stat) => {
        const total = totalOf(effects ?? [], who, stat) + (extras[`${who} ${stat}`] ?? 0);
        return (
          (total > 0 || stat === main) && (
            <b key={`${stat} ${total}`} class={total > 0 ? '' : 'none'}>
              {statText(stat, effects ? total : '?')}
            </b>
          )
        );
      })}
    </span>
  );
  return (
    <div class="totals" aria-hidden>
      {cell('hero', 'swords', 'arrows', 'poison')}
      <Picture name="ui/faster" />
      {cell('foe', 'shields', 'hearts')}
      {cell('hero', 'shields', 'thorns', 'hearts')}
      <Picture name="ui/faster" class="icon mirrored" />
      {cell('foe', 'swords', 'arrows')}
    </div>
  );
}

/** Between the fighters: the foe's dice, both sides' totals, and the swords that fly. */
export function Arena({ session, fight }: QuestProps & { readonly fight: Fight }): VNode {
  return (
    <div class="arena">
      {fight.turn > 0 && <FoeDice session={session} fight={fight} />}
      {fight.turn > 0 && <Totals session={session} />}
      <Volley session={session} />
    </div>
  );
}
