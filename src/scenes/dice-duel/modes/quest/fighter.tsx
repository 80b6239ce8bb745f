import type { VNode } from 'preact';
import type { Fighter } from '../../../../domain/dice-duel/quest/state';
import { Picture } from '../../../../ui/picture';
import { PopUp } from './pop-up';
import type { QuestDirector } from './quest-director';
import type { QuestProps } from './session';
import './fighter.css';

function moodOf({ shown, table, status }: QuestDirector, who: Fighter): string {
  const { hero, fight, isFumble } = table.value;
  const [own, other] = who === 'hero' ? [hero.points, fight?.points] : [fight?.points, hero.points];
  const { event, hasLanded } = shown.value ?? {};
  if (own === 0) return 'down';
  if (other === 0 || (status.value === 'won' && who === 'hero')) return 'glad';
  if (event?.type === 'hurt' && event.who === who) return !hasLanded ? 'calm' : event.amount > 0 ? 'hurt' : 'glad';
  if (event?.type === 'hurt') return event.cause.type === 'swords' ? 'fierce lunges' : 'calm';
  if (event?.type === 'fumbled' || (isFumble && event?.type === 'tallied')) return who === 'hero' ? 'hurt' : 'glad';
  if (event?.type === 'paid') return 'hurt';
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
