import type { VNode } from 'preact';
import type { Contrast } from '../../../../app/robot-lab/contrast';
import { Picture } from '../../../../ui/picture';
import { CardFace } from '../../card-face';
import { useFloorWords } from '../../floor-words';

/** One row of cards, run twice: without an alarm, and with one that flies over a card into its Catch. */
export function AlarmExample({ kind }: Pick<Contrast, 'kind'>): VNode {
  const t = useFloorWords();
  return (
    <div class="alarm-example">
      {[false, true].map((isThrown) => (
        <figure key={String(isThrown)} class={isThrown ? 'thrown' : ''}>
          <div aria-hidden>
            <CardFace card="think:r2d2" />
            <span class={isThrown ? 'slot skipped' : 'slot'}>
              <CardFace card="flip" />
            </span>
            <CardFace card={`catch:${kind}`} />
            {isThrown && (
              <i>
                <Picture name={`robot-lab/alarm-${kind}`} />
              </i>
            )}
          </div>
          <figcaption>
            <b>{t(isThrown ? `with ${kind}` : `without ${kind}`)}</b> {t(isThrown ? 'oneSkipped' : 'allRun')}
          </figcaption>
        </figure>
      ))}
    </div>
  );
}
