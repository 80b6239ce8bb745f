import type { ComponentChildren, VNode } from 'preact';
import howTo from '../../locales/en/play/how-to';
import { useApp } from '../../ui/app-context';
import { Cap, type Hinted } from '../../ui/hints';
import { phrasebook } from '../../ui/phrasebook';
import { Picture } from '../../ui/picture';
import { useCommonWords } from '../../ui/words';
import './how-to.css';

export const useHowToWords = phrasebook(howTo, 'how-to');

/** The pictures tell it, and the words are their caption. `>` among their names stands for an arrow. */
export type Step = readonly [pictures: string, caption: ComponentChildren];
export type ControlRow = readonly [action: Hinted, name: ComponentChildren, touch: 'button' | 'tap' | 'swipe' | 'drag'];

interface HowToProps {
  readonly steps: readonly Step[];
  readonly controls: readonly ControlRow[];
  /** For pictures that are drawn to lie on a die's pale side. */
  readonly isDie?: (picture: string) => boolean;
}

/** A mode in a few pictures, and its controls as they are bound now. */
export function HowTo({ steps, controls, isDie }: HowToProps): VNode {
  const [t, common] = [useHowToWords(), useCommonWords()];
  const rows: ControlRow[] = [...controls, ['pause', common('pause'), 'button']];
  if (useApp().hosting.shows('quit')) rows.push(['quit', common('quit'), 'button']);
  return (
    <>
      <ul class="steps">
        {steps.map(([pictures, caption]) => (
          <li key={pictures}>
            <span>
              {pictures.split(' ').map((name, index) => (
                <Picture
                  key={index}
                  name={name === '>' ? 'ui/arrow' : name}
                  class={name === '>' ? 'then' : isDie?.(name) ? 'on-die' : ''}
                />
              ))}
            </span>
            <p>{caption}</p>
          </li>
        ))}
      </ul>
      <table class="how-to-controls">
        <thead>
          <tr>
            <th>{t('controls')}</th>
            <th>{t('keyboard')}</th>
            <th>{t('pad')}</th>
            <th>{t('touch')}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([action, name, touch]) => (
            <tr key={action}>
              <th scope="row">{name}</th>
              <td>
                <Cap action={action} device="keyboard" /> <Cap action={action} device="keyboard" player={1} />
              </td>
              <td>
                <Cap action={action} device="pad" />
              </td>
              <td>{t(touch)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
