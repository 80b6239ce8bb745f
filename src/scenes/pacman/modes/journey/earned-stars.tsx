import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { STAR, STAR_KINDS } from '../../../../app/pacman/journey/progress';
import { language } from '../../../../app/words/translations';
import { useApp } from '../../../../ui/app-context';
import { Picture } from '../../../../ui/picture';
import { useJourneyWords } from './words';

const STAR_MS = 220;
/** A time that misses its star by no more than this is told so. */
const NEAR_MISS_MS = 3000;

interface EarnedStarsProps {
  /** As bits: the stars of this round, and those that the level had before it. */
  readonly earned: number;
  readonly before: number;
  readonly targetMs: number;
  readonly timeMs: number;
}

/** A level's three stars, of which this round's chime in one by one. */
export function EarnedStars({ earned, before, targetMs, timeMs }: EarnedStarsProps): VNode {
  const { sound } = useApp();
  const t = useJourneyWords();
  useEffect(() => {
    const timers = STAR_KINDS.flatMap((kind, place) =>
      earned & STAR[kind] ? setTimeout(() => sound.play('pacman/extras/star', 2 ** (place / 3)), place * STAR_MS) : [],
    );
    return () => timers.forEach(clearTimeout);
  }, []);
  const lateMs = timeMs - targetMs;
  const lateSeconds = Math.max(0.1, Math.ceil(lateMs / 100) / 10).toLocaleString(language.value);
  return (
    <ul class="earned-stars">
      {STAR_KINDS.map((kind, place) => {
        const [isFresh, isMet] = [earned & STAR[kind], (earned | before) & STAR[kind]];
        return (
          <li key={kind} class={`${isMet ? 'met' : ''} ${isFresh ? 'fresh' : ''}`} style={{ '--place': place }}>
            <Picture name="ui/star" class={isMet ? '' : 'unearned'} />
            {t(`star ${kind}`, { seconds: targetMs / 1000 })}
            {kind === 'quick' && !isMet && lateMs <= NEAR_MISS_MS && (
              <small>{t('tooSlow', { seconds: lateSeconds })}</small>
            )}
            {isMet && !isFresh ? (
              <small>{t('earnedBefore')}</small>
            ) : (
              <span class="unseen">{t(isMet ? 'earned' : 'notEarned')}</span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
