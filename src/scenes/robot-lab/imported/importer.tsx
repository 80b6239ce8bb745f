import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { IncomingFile } from '../../../app/files/inbox';
import { admitPuzzle, readPuzzle } from '../../../domain/robot-lab/admit-puzzle';
import { cleanTitle, PUZZLE_LIMITS, type PuzzleFault } from '../../../domain/robot-lab/puzzle-file';
import codes from '../../../locales/en/play/codes';
import faults from '../../../locales/en/play/puzzles-faults';
import { useApp } from '../../../ui/app-context';
import { Button } from '../../../ui/button';
import { BusyDialog } from '../../../ui/load-status';
import { phrasebook } from '../../../ui/phrasebook';
import { Question } from '../../../ui/question';
import { Refusal } from '../../../ui/refusal';
import { TextIn } from '../../../ui/transfer';
import { useWork } from '../../../ui/use-work';
import { useCommonWords } from '../../../ui/words';
import { wouldInterrupt } from '../../../ui/would-interrupt';
import type { ImporterProps } from '../../common/manifest';
import { useFactoryWords } from '../factory/words';
import { openMaker } from '../maker/open-maker';
import { playPuzzle } from './play-puzzle';
import { sharedRequest } from './shared-request';

type FaultWords = Readonly<Record<PuzzleFault['code'], string>> & Pick<typeof faults, 'unknown-keys'>;

const useFaultWords = phrasebook<FaultWords>({ ...codes, ...faults }, 'codes', 'puzzles-faults');

function FaultLine({
  fault,
  unknownKeys: keys,
}: {
  readonly fault: PuzzleFault;
  readonly unknownKeys?: string;
}): VNode {
  const t = useFaultWords();
  const say: (code: PuzzleFault['code'], values: object) => ComponentChildren = t;
  return (
    <p style={{ overflowWrap: 'anywhere' }}>
      {say(fault.code, fault)} {keys && t('unknown-keys', { keys })}
    </p>
  );
}

/** Plays a puzzle file, code or link, once the solver has found its par. */
export function Importer({ incoming, onClose }: ImporterProps): VNode | null {
  const app = useApp();
  const [t, common] = [useFactoryWords(), useCommonWords()];
  const read = useMemo(() => readPuzzle(incoming.bytes), [incoming]);
  const admitted = useWork(() => ('puzzle' in read ? admitPuzzle(read.puzzle) : undefined), read);
  const outcome = 'fault' in read ? read : admitted;
  // Decided once, since the round can be left while the question is open.
  const asks = useMemo(() => wouldInterrupt(app, incoming), [outcome]);
  const play = (): void => {
    if (!outcome || 'fault' in outcome) return;
    const title = outcome.puzzle.title ?? cleanTitle(incoming.file?.replace(/\.\w+$/, ''));
    const { difficulty } = app.selection.choice.peek();
    const lead = (): VNode | false =>
      app.hosting.shows('editor') && (
        <Button isDefault onPress={() => openMaker(app)}>
          {useFactoryWords.now()('makeOwn')}
        </Button>
      );
    if (read.unknownKeys) app.notices.say(useFaultWords.now().plain('unknown-keys', { keys: read.unknownKeys }), true);
    onClose();
    playPuzzle(app, sharedRequest(app, { ...outcome.puzzle, title }, difficulty, { play: playPuzzle, lead }));
  };
  useEffect(() => void (asks || play()), [outcome]);
  if (outcome && 'fault' in outcome)
    return (
      <Refusal title={t('cannotPlay')} onClose={onClose}>
        <FaultLine fault={outcome.fault} unknownKeys={read.unknownKeys} />
      </Refusal>
    );
  if (!outcome || !asks) return <BusyDialog title={t.plain('checking')} onCancel={onClose} />;
  return (
    <Question title={t('playShared')} onYes={play} onNo={onClose}>
      {common.plain(app.round.fate ?? 'roundLost')}
    </Question>
  );
}

/** For those who cannot drop or paste onto the window. A text with a fault stays, to be mended. */
export function PuzzlePrompt({ onClose }: { readonly onClose: () => void }): VNode {
  const t = useFactoryWords();
  const [incoming, setIncoming] = useState<IncomingFile>();
  const open = (bytes: Uint8Array, file?: string): ComponentChildren => {
    const read = readPuzzle(bytes);
    if ('fault' in read) return <FaultLine {...read} />;
    setIncoming({ bytes, file });
    return undefined;
  };
  return (
    <>
      <TextIn title={t('open')} limit={PUZZLE_LIMITS.bytes} onOpen={open} onClose={onClose}>
        <p>{t('aboutOpen')}</p>
      </TextIn>
      {incoming && <Importer incoming={incoming} onClose={() => setIncoming(undefined)} />}
    </>
  );
}
