import './how-to.css';
import type { ComponentChildren, VNode } from 'preact';
import howTo from '../../locales/en/play/how-to';
import { Cap, type Hinted } from '../../ui/hints';
import { phrasebook } from '../../ui/phrasebook';
import { Picture } from '../../ui/picture';
import { useCommonWords } from '../../ui/words';

const useWords = phrasebook(howTo, 'how-to');

type ControlRow = readonly [action: Hinted, name: ComponentChildren, touch: 'button' | 'tap' | 'swipe' | 'drag'];

interface HowToProps {
  readonly title?: ComponentChildren;
  readonly rules: readonly (readonly [picture: string, text: ComponentChildren])[];
  readonly controls: readonly ControlRow[];
}

/** Each rule beside a picture. A mode's own have its name above them. */
export function Rules({ title, rules }: Omit<HowToProps, 'controls'>): VNode {
  return (
    <>
      {title && <h3>{title}</h3>}
      <ul class="rules">
        {rules.map(([picture, text]) => (
          <li key={picture}>
            <Picture name={picture} class="" />
            <p>{text}</p>
          </li>
        ))}
      </ul>
    </>
  );
}

/** A game's rules, and the controls as they are bound now. */
export function HowTo({ title, rules, controls }: HowToProps): VNode {
  const [t, common] = [useWords(), useCommonWords()];
  const rows: ControlRow[] = [...controls, ['pause', common('pause'), 'button'], ['quit', common('quit'), 'button']];
  return (
    <>
      <Rules title={title} rules={rules} />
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
