// Text in and out of the game. Each way has a fallback, since a frame may forbid downloads or the clipboard.
import './styles/text-entry.css';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { readUpTo } from '../app/files/read-file';
import { useApp } from './app-context';
import { Button } from './button';
import { Dialog } from './dialog';
import { focus } from './focus';
import { useCommonWords } from './words';

const DOWNLOAD_MS = 60_000;

function download(file: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

interface TextOutProps {
  readonly title: ComponentChildren;
  readonly label: string;
  readonly text: string;
  /** With a name, the text can also be saved as a file. */
  readonly file?: string;
  /** What is saved, where that is more than the text. */
  readonly content?: () => BlobPart;
  readonly children?: ComponentChildren;
  readonly onClose: () => void;
}

export function TextOut({ title, label, text, file, content, children, onClose }: TextOutProps): VNode {
  const t = useCommonWords();
  const field = useRef<HTMLTextAreaElement>(null);
  const [tried, setTried] = useState<{ text: string; isCopied: boolean }>();
  const isCopied = tried?.text === text ? tried.isCopied : undefined;
  const copy = async (): Promise<void> => {
    // No screen leads here on YouTube, which also refuses code that could write to the clipboard.
    if (import.meta.env.EDITION === 'youtube') return;
    try {
      await navigator.clipboard.writeText(text);
      setTried({ text, isCopied: true });
    } catch {
      focus(field.current);
      field.current?.select();
      // The deprecated `execCommand` still works in most frames.
      setTried({ text, isCopied: document.execCommand('copy') });
    }
  };
  return (
    <Dialog
      class="transfer"
      title={title}
      onClose={onClose}
      buttons={
        <>
          <Button isDefault onPress={() => void copy()}>
            {t(isCopied ? 'copied' : 'copy')}
          </Button>
          {file && <Button onPress={() => download(file, content?.() ?? text)}>{t('download')}</Button>}
          <Button onPress={onClose}>{t('close')}</Button>
        </>
      }
    >
      {children}
      <textarea ref={field} readOnly aria-label={label} value={text} onClick={() => field.current?.select()} />
      {isCopied === false && <p role="alert">{t('copyByHand')}</p>}
    </Dialog>
  );
}

interface TextInProps {
  readonly title: ComponentChildren;
  /** In bytes. */
  readonly limit: number;
  /** Returns what is wrong with it, if anything. Pasted text has no file name. */
  readonly onOpen: (bytes: Uint8Array, file?: string) => ComponentChildren;
  readonly children: ComponentChildren;
  readonly onClose: () => void;
}

export function TextIn({ title, limit, onOpen, children, onClose }: TextInProps): VNode {
  const app = useApp();
  const t = useCommonWords();
  const picker = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const [complaint, setComplaint] = useState<ComponentChildren>();
  const open = (bytes: Uint8Array, file?: string): void => {
    const fault = onOpen(bytes, file);
    setComplaint(fault);
    if (fault) app.sound.play('ui/refuse');
  };
  const openPicked = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    if (file) open(await readUpTo(file, limit), file.name);
    // Cleared, so that the same file can be picked again once it is fixed.
    input.value = '';
  };
  useLayoutEffect(() => {
    // While this is open, a dropped file is meant for it.
    const takeDrop = async (event: DragEvent): Promise<void> => {
      const [file] = event.dataTransfer?.files ?? [];
      if (!file) return;
      event.preventDefault();
      open(await readUpTo(file, limit), file.name);
    };
    document.addEventListener('drop', takeDrop);
    return () => document.removeEventListener('drop', takeDrop);
  });
  const hasText = text.trim() !== '';
  return (
    <Dialog
      class="transfer"
      title={title}
      onClose={onClose}
      buttons={
        <>
          <Button isDefault={!hasText} onPress={() => picker.current?.click()}>
            {t('openFile')}
          </Button>
          <Button isDefault={hasText} isDisabled={!hasText} onPress={() => open(new TextEncoder().encode(text))}>
            {t('open')}
          </Button>
          <Button onPress={onClose}>{t('cancel')}</Button>
        </>
      }
    >
      {complaint ? <div role="alert">{complaint}</div> : children}
      <textarea
        data-first={(app.input.device.peek() !== 'pad' && app.input.device.peek() !== 'touch') || undefined}
        aria-label={t.plain('pasteHere')}
        placeholder={t.plain('pasteHere')}
        spellcheck={false}
        wrap="off"
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <input ref={picker} type="file" hidden onChange={({ currentTarget }) => void openPicked(currentTarget)} />
    </Dialog>
  );
}
