import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Parcel } from '../../app/app';
import { readSave } from '../../app/save-format';
import { checkReplay } from '../../domain/core/replay';
import { findCode, holdsCode } from '../../domain/core/share-code';
import { decodeText, unwrapPasted } from '../../domain/core/text';
import { useApp } from '../../ui/app-context';
import { Question } from '../../ui/question';
import { Refusal } from '../../ui/refusal';
import { useCommonWords } from '../../ui/words';
import type { GameEntry } from '../common/game-entry';
import { useReplayWords } from '../common/replay-words';
import { useSettingsWords } from './words';

interface InboxProps {
  readonly parcel: Parcel;
  readonly games: readonly GameEntry[];
  readonly offered: readonly GameEntry[];
}

interface OpenerProps {
  readonly parcel: Parcel;
  readonly onClose: () => void;
}

function ReplayOpener({
  parcel,
  text,
  games,
  onClose,
}: OpenerProps & { readonly text: string; readonly games: readonly GameEntry[] }): VNode | null {
  const app = useApp();
  const [t, common] = [useReplayWords(), useCommonWords()];
  const checked = useMemo(
    () =>
      checkReplay(
        text,
        games.flatMap(({ formats }) => formats),
      ),
    [text],
  );
  // Opening it would end the round, so a stray paste must not.
  const asks = app.round.peek() === 'playing' && !app.showing.peek() && !parcel.isLink;
  const watch = (): void => {
    if ('fault' in checked) return;
    onClose();
    app.watch({ code: findCode('replay', text), ...checked, outcome: parcel.outcome });
  };
  useLayoutEffect(() => void (asks || watch()), []);
  if (!('fault' in checked))
    return asks ? (
      <Question title={`${t.plain('watch')}?`} onYes={watch} onNo={onClose}>
        {common.plain('quitLosesRound')}
      </Question>
    ) : null;
  return (
    <Refusal title={t('cannotPlay')} onClose={onClose}>
      <p>{t(checked.fault)}</p>
    </Refusal>
  );
}

function SaveOpener({ parcel, onClose }: OpenerProps): VNode {
  const { saves, notices } = useApp();
  const t = useSettingsWords();
  const take = (): void => {
    const outcome = saves.import(parcel.bytes);
    notices.say(t.plain(`import ${outcome}`), outcome !== 'whole');
    onClose();
  };
  return (
    <Question title={t.plain('importTitle')} onYes={take} onNo={onClose}>
      {t.plain('aboutImport')}
    </Question>
  );
}

/** Tells a save, a replay and a game's own file apart, and opens it. */
export function Inbox({ parcel, games, offered }: InboxProps): VNode | null {
  const app = useApp();
  const text = useMemo(() => decodeText(parcel.bytes) ?? '', [parcel]);
  const isSave = useMemo(
    () => /"(settings|records|notes)"/.test(text) && readSave(unwrapPasted(text)).state !== 'unreadable',
    [text],
  );
  const opener = {
    parcel,
    onClose: () => {
      app.parcel.value = undefined;
    },
  };
  if (isSave) return <SaveOpener {...opener} />;
  const { Importer } = (parcel.isLink ? games : offered).find((game) => game.Importer) ?? {};
  return Importer && !holdsCode('replay', text) ? (
    <Importer {...opener} />
  ) : (
    <ReplayOpener {...opener} text={text} games={games} />
  );
}
