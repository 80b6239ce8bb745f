import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { IncomingFile } from '../../app/files/inbox';
import type { Route } from '../../app/navigation/navigation';
import { importSave } from '../../app/saves/import-save';
import { readSave } from '../../app/saves/save-format';
import { type Envelope, readEnvelope } from '../../domain/core/replay-code';
import { findCode, holdsCode } from '../../domain/core/share-code';
import { decodeText, unwrapPasted } from '../../domain/core/text';
import { useApp } from '../../ui/app-context';
import { Question } from '../../ui/question';
import { useAwaitedPart } from '../../ui/use-part';
import { useCommonWords } from '../../ui/words';
import { wouldInterrupt } from '../../ui/would-interrupt';
import type { GameManifest, ImporterProps, ModeManifest } from '../common/manifest';
import { ReplayCheck, ReplayRefusal } from '../common/replay-check';
import { useReplayWords } from '../common/replay-words';
import type { GamesProps } from './overlays';
import { useSettingsWords } from './words';

interface ModeReplayProps extends ImporterProps {
  readonly code: string;
  readonly envelope: Envelope;
  readonly mode: ModeManifest;
}

/** Loads the replay's mode, which checks it. */
function ModeReplay({ incoming, code, envelope, mode, onClose }: ModeReplayProps): VNode | null {
  const app = useApp();
  const [t, common] = [useReplayWords(), useCommonWords()];
  const routes = useAwaitedPart(mode.view, onClose);
  const [passed, setPassed] = useState<{ readonly route: () => Route }>();
  const asks = wouldInterrupt(app, incoming);
  const watch = (route: () => Route): void => {
    onClose();
    app.selection.follow(envelope);
    app.navigation.open(route());
  };
  if (!routes) return null;
  return passed ? (
    <Question title={`${t.plain('watch')}?`} onYes={() => watch(passed.route)} onNo={onClose}>
      {common.plain(app.round.fate ?? 'roundLost')}
    </Question>
  ) : (
    <ReplayCheck
      open={() => routes.openReplay(app, code)}
      onPassed={(route) => (asks ? setPassed({ route }) : watch(route))}
      onClose={onClose}
    />
  );
}

function ReplayOpener({
  text,
  games,
  ...props
}: ImporterProps & { readonly text: string; readonly games: readonly GameManifest[] }): VNode {
  const read = useMemo(() => readEnvelope(text), [text]);
  if ('fault' in read) return <ReplayRefusal fault={read.fault} onClose={props.onClose} />;
  const envelope = read.value;
  const mode = games.find(({ id }) => id === envelope.game)?.modes.find(({ id }) => id === envelope.mode);
  if (!mode) return <ReplayRefusal fault="unknown-game" onClose={props.onClose} />;
  const code = findCode('replay', text);
  return <ModeReplay key={code} {...props} code={code} envelope={envelope} mode={mode} />;
}

function SaveOpener({ incoming, onClose }: ImporterProps): VNode {
  const { saves, notices } = useApp();
  const t = useSettingsWords();
  const take = (): void => {
    const outcome = importSave(saves, incoming.bytes);
    notices.say(t.plain(`import ${outcome}`), outcome !== 'whole');
    onClose();
  };
  return (
    <Question title={t.plain('importTitle')} onYes={take} onNo={onClose}>
      {t.plain('aboutImport')}
    </Question>
  );
}

function GameFileOpener({ game, ...props }: ImporterProps & { readonly game: GameManifest }): VNode | null {
  const loaded = useAwaitedPart(game.importer, props.onClose);
  return loaded ? <loaded.Importer {...props} /> : null;
}

/** Tells a save, a replay and a game's own file apart, and opens it. */
export function FileOpener({ incoming, games, offered }: GamesProps & { readonly incoming: IncomingFile }): VNode {
  const { inbox, selection } = useApp();
  const text = useMemo(() => decodeText(incoming.bytes) ?? '', [incoming]);
  // A puzzle file may well have notes of its own.
  const isSave = useMemo(
    () =>
      /"(settings|records|notes)"/.test(text) &&
      !/"tests"\s*:/i.test(text) &&
      readSave(unwrapPasted(text)).state !== 'unreadable',
    [text],
  );
  const game = useMemo(() => {
    const takers = (incoming.isLink ? games : offered).filter(({ importer }) => importer);
    const chosen = selection.choice.peek().game;
    return takers.find(({ id, claims }) => claims?.(text, id === chosen)) ?? takers.find(({ claims }) => !claims);
  }, [text]);
  const opener = { incoming, onClose: () => inbox.clear() };
  if (isSave) return <SaveOpener {...opener} />;
  return game && !holdsCode('replay', text) ? (
    <GameFileOpener {...opener} game={game} />
  ) : (
    <ReplayOpener {...opener} text={text} games={games} />
  );
}
