import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { CodeKind } from '../domain/core/share-code';
import share from '../locales/en/play/share';
import { phrasebook } from './phrasebook';
import { OptionRow } from './rows';
import { TextOut } from './transfer';

const useWords = phrasebook(share, 'share');

export interface ShareFormat {
  readonly name: string;
  readonly about: ComponentChildren;
  text(): string;
  readonly file?: string;
  readonly content?: () => BlobPart;
}

interface ShareDialogProps {
  readonly title: ComponentChildren;
  readonly kind: CodeKind;
  readonly code: string;
  readonly more?: readonly ShareFormat[];
  readonly onClose: () => void;
}

/** Of the page's own parameters only the theme is kept, since a portal may have chosen it for its names and pictures. */
export function ownAddress(...parameters: string[]): string {
  const theme = /[?&](theme=[\w-]+)/i.exec(location.search)?.[1];
  const query = [...parameters, ...(theme ? [theme] : [])].join('&');
  return location.href.replace(/[?#].*/, '') + (query && `?${query}`);
}

export function ShareDialog({ title, kind, code, more = [], onClose }: ShareDialogProps): VNode | null {
  const t = useWords();
  const formats: ShareFormat[] = [
    {
      name: t.plain('link'),
      about: t('aboutLink'),
      text: () => `${ownAddress()}#${kind}=${code}`,
    },
    { name: t.plain('code'), about: t(kind), text: () => code, file: `${kind}.txt` },
    ...more,
  ];
  // The address of a frame or a file is seldom one that a friend can open.
  const [index, setIndex] = useState(window.parent === window && location.protocol !== 'file:' ? 0 : 1);
  const format = formats[index];
  if (!format) return null;
  return (
    <TextOut
      title={title}
      label={format.name}
      text={format.text()}
      file={format.file}
      content={format.content}
      onClose={onClose}
    >
      <OptionRow isMain label={t.plain('format')} options={[...formats.keys()]} value={index} onChange={setIndex}>
        {(each) => formats[each]?.name}
      </OptionRow>
      <p>{format.about}</p>
    </TextOut>
  );
}
