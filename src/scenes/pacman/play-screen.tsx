import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import type { Round } from '../../domain/pacman/round';
import type { Area } from '../../engine/stage';
import { useApp } from '../../ui/app-context';
import { Button, Tool } from '../../ui/button';
import { GameFrame } from '../common/game-frame';
import { Outcome } from '../common/result-dialog';
import { PacmanFooter } from './hud';
import { openEditor } from './mazes';
import type { Mode, Play, ResultProps } from './modes/mode';
import type { Scoreboard } from './scoreboard';
import { usePacmanWords } from './words';

interface PlayScreenProps {
  readonly mode: Mode;
  readonly play: Play<Round, unknown>;
  readonly scoreboard: Scoreboard;
  readonly result: ReadonlySignal<((props: ResultProps) => ComponentChildren) | undefined>;
  readonly hasResult: ReadonlySignal<boolean>;
  readonly onField: (area: Area) => void;
}

export function PlayScreen({ mode, play, scoreboard, result, hasResult, onField }: PlayScreenProps): VNode {
  const app = useApp();
  const t = usePacmanWords();
  const playAgain = (): void => app.play(play.streak?.());
  // A test of the editor's draft leads back there.
  const toEditor = app.choice.value.custom?.source === 'draft' ? (): void => openEditor(app) : undefined;
  const editorButton = (isDefault: boolean): VNode | undefined =>
    toEditor && (
      <Button isDefault={isDefault} onPress={toEditor}>
        {t('toEditor')}
      </Button>
    );
  return (
    <>
      <GameFrame
        title={t.plain('title')}
        status={mode.status(scoreboard)}
        footer={play.footer ?? <PacmanFooter scoreboard={scoreboard} />}
        tools={toEditor && <Tool picture="pencil" label={t.plain('toEditor')} onPress={toEditor} />}
        on={{ run: toEditor, back: toEditor, ...play.on }}
        whilePaused={editorButton(false)}
        onField={onField}
        onRestart={playAgain}
      />
      {hasResult.value && <Outcome>{result.value?.({ onPlayAgain: playAgain, lead: editorButton(true) })}</Outcome>}
    </>
  );
}
