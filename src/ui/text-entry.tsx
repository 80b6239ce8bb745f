import { withNextAccent } from './accents';
import './styles/text-entry.css';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useApp } from './app-context';
import { Button } from './button';
import { Dialog } from './dialog';
import { restoreFocus } from './layers';
import { Picture } from './picture';
import { useCommonWords } from './words';

interface TextEntryProps {
  readonly title: string;
  readonly text: string;
  readonly placeholder: string;
  readonly maxLength: number;
  /** What a pad can type. A space is allowed among them. */
  readonly keys: string;
  /** How a key of the pad joins the text. */
  readonly type?: (text: string, key: string) => string;
  /** Returns what is wrong with a text, which then stays to be mended. */
  readonly check?: (text: string) => ComponentChildren;
  readonly onDone: (text: string) => void;
  readonly onCancel: () => void;
}

/** For a pad's keys, which are all capitals: only a word's first letter stays one. */
export function typeWords(text: string, key: string): string {
  return text + (/\p{L}$/u.test(text) ? key.toLowerCase() : key);
}

/** One line of text, from a real keyboard or, with a pad, from keys on the screen. */
export function TextEntry({
  title,
  text: first,
  placeholder,
  maxLength,
  keys,
  type,
  check,
  onDone,
  onCancel,
}: TextEntryProps): VNode {
  const app = useApp();
  const t = useCommonWords();
  const [text, setText] = useState(first);
  const [complaint, setComplaint] = useState<ComponentChildren>();
  const hasPad = app.input.device.value === 'pad';
  const finish = (): void => {
    const fault = check?.(text);
    setComplaint(fault);
    if (fault) app.sound.play('ui/refuse');
    else onDone(text);
  };
  const add = (key: string): void => setText((old) => (old.length < maxLength ? (type?.(old, key) ?? old + key) : old));
  const erase = (): void => setText((old) => [...old].slice(0, -1).join(''));
  const back = (): void => (app.input.device.peek() === 'pad' && text !== '' ? erase() : onCancel());
  useLayoutEffect(restoreFocus, [hasPad]);
  return (
    <Dialog
      class="text-entry"
      title={title}
      on={{ back, pause: finish }}
      buttons={
        <>
          <Button onPress={onCancel}>{t('cancel')}</Button>
          <Button isDefault onPress={finish}>
            {t('done')}
          </Button>
        </>
      }
    >
      <input
        value={text}
        placeholder={placeholder}
        maxLength={maxLength}
        aria-label={title}
        aria-invalid={Boolean(complaint)}
        autocomplete="off"
        spellcheck={false}
        data-first={!hasPad || undefined}
        tabIndex={hasPad ? -1 : 0}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      {complaint && <p role="alert">{complaint}</p>}
      {hasPad && (
        <div class="pad-keys">
          {[...keys].map((key, index) => (
            <Button
              key={key}
              isFirst={index === 0}
              label={key === ' ' ? t.plain('space') : undefined}
              onPress={() => add(key)}
            >
              {key === ' ' ? <Picture name="ui/space" /> : key}
            </Button>
          ))}
          {keys.includes('A') && (
            <Button label={t.plain('accent')} onPress={() => setText(withNextAccent)}>
              áü
            </Button>
          )}
          <Button label={t.plain('erase')} onPress={erase}>
            <Picture name="ui/erase" />
          </Button>
        </div>
      )}
    </Dialog>
  );
}
