import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { CodeKind } from '../domain/core/share-code';
import share from '../locales/en/play/share';
import { useApp } from './app-context';
import { phrasebook } from './phrasebook';
import { OptionRow } from './rows';
import { TextOut } from './transfer';
import { useShareLink } from './use-share-link';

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

export function ShareDialog({ title, kind, code, more = [], onClose }: ShareDialogProps): VNode | null {
  const t = useWords();
  const { hosting } = useApp();
  const link = useShareLink({ [kind]: code });
  const hasLink = hosting.shows('share') && code.length <= (hosting.wishes.longestLinked ?? Infinity);
  const formats: ShareFormat[] = [
    // A creation that cannot be saved is exported here even where the host hides sharing.
    ...(hasLink ? [{ name: t.plain('link'), about: t('aboutLink'), text: () => link }] : []),
    { name: t.plain('code'), about: t(kind), text: () => code, file: `${kind}.txt` },
    ...more,
  ];
  // The address of a frame or a file is seldom one that a friend can open.
  const isLinkGood = hosting.wishes.linkTo || (window.parent === window && location.protocol !== 'file:');
  const [index, setIndex] = useState(isLinkGood || !hasLink ? 0 : 1);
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
