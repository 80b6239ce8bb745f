import type { VNode } from 'preact';
import { contentOf } from '../../../../domain/dice-duel/quest/content/editions';
import type { Stat } from '../../../../domain/dice-duel/quest/events';
import type { Fight, Fighter } from '../../../../domain/dice-duel/quest/state';
import { Picture } from '../../../../ui/picture';
import { DieFace, Icon } from './pictures';
import { PopUp, Source, signed, statText } from './pop-up';
import type { QuestDirector } from './quest-director';
import type { QuestProps } from './session';
import { explaining } from './session';
import { totalOf } from './table';
import { nameOf, useQuestWords } from './words';
import './arena.css';

/** More would only be a blur. */
const MOST_FLYING = 10;

function moodOf({ shown, table, status }: QuestDirector, who: Fighter): string {
  const { hero, fight, isFumble } = table.value;
  const [own, other] = who === 'hero' ? [hero.points, fight?.points] : [fight?.points, hero.points];
  const { event, hasLanded } = shown.value ?? {};
  if (own === 0) return 'down';
  if (other === 0 || (status.value === 'won' && who === 'hero')) return 'glad';
  if (event?.type === 'hurt' && event.who === who) return !hasLanded ? 'calm' : event.amount > 0 ? 'hurt' : 'glad';
  if (event?.type === 'hurt') return event.cause.type === 'swords' ? 'fierce lunges' : 'calm';
  if (event?.type === 'fumbled' || (isFumble && event?.type === 'tallied')) return who === 'hero' ? 'hurt' : 'glad';
  if (event?.type === 'gained' || (event?.type === 'healed' && event.who === who)) return 'glad';
  const isFoesDoing =
    event?.type === 'fight-began' || (event && 'cause' in event && /^(foe|rage)$/.test(event.cause.type));
  return (who === 'foe' ? isFoesDoing : event?.type === 'tallied') ? 'fierce' : 'calm';
}

interface FighterProps extends QuestProps {
  readonly who: Fighter;
  readonly picture: string;
  readonly rank?: string;
}

export function FighterSpot({ session, who, picture, rank = '' }: FighterProps): VNode {
  return (
    <div class={`fighter-spot ${who} ${rank}`} aria-hidden>
      <span key={picture} class="figure">
        <Picture name={picture} class={moodOf(session.director, who)} />
      </span>
      <PopUp session={session} who={who} />
    </div>
  );
}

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
  const { rageEvery } = contentOf(state);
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
          <DieFace face={face} class="theirs tumbles">
            {frozen.includes(die) && <Icon name="ice" class="cover" />}
          </DieFace>
        </Source>
      ))}
      {rage > 0 && <b class="rage">{statText('swords', signed(rage))}</b>}

      <span class="unseen">{words}</span>
    </button>
  );
}

/** Each side's totals, with each one's swords facing the other's shields. */
function Totals({ session: { director } }: QuestProps): VNode {
  const effects = director.table.value.effects ?? director.preview.value?.effects;
  const cell = (who: Fighter, main: Stat, ...others: Stat[]): VNode => (
    <span class={who}>
      {[main, ...others].map((stat) => {
        const total = totalOf(effects ?? [], who, stat);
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
      {cell('foe', 'shields')}
      {cell('hero', 'shields', 'thorns', 'hearts')}
      <Picture name="ui/faster" class="icon mirrored" />
      {cell('foe', 'swords', 'arrows')}
    </div>
  );
}

export function Clashing({ session, fight }: QuestProps & { readonly fight: Fight }): VNode {
  return (
    <div class="clashing">
      {fight.turn > 0 && <FoeDice session={session} fight={fight} />}
      {fight.turn > 0 && <Totals session={session} />}
      <Volley session={session} />
    </div>
  );
}
