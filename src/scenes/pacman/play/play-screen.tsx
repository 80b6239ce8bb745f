import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import type { Area } from '../../../engine/screen-area';
import { Button, Tool } from '../../../ui/button';
import { GameFrame } from '../../common/game-frame';
import { Outcome } from '../../common/result-dialog';
import { usePacmanWords } from '../words';
import { PacmanFooter } from './hud';
import type { Play, ResultProps } from './maze-view';
import type { Scoreboard } from './scoreboard';

interface PlayScreenProps {
  readonly play: Play;
  readonly scoreboard: Scoreboard;
  readonly status: ComponentChildren;
  readonly result: ReadonlySignal<((props: ResultProps) => ComponentChildren) | undefined>;
  readonly hasResult: ReadonlySignal<boolean>;
  /** Set in a test of the editor's draft. */
  readonly toEditor?: () => void;
  readonly onField: (area: Area) => void;
  readonly onPlayAgain: () => void;
}

export function PlayScreen({
  play,
  scoreboard,
  status,
  result,
  hasResult,
  toEditor,
  onField,
  onPlayAgain,
}: PlayScreenProps): VNode {
  const t = usePacmanWords();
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
        status={status}
        footer={play.footer?.(scoreboard) ?? <PacmanFooter scoreboard={scoreboard} tip={play.tip} />}
        tools={toEditor ? <Tool picture="pencil" label={t.plain('toEditor')} onPress={toEditor} /> : play.tools}
        on={{ run: toEditor, back: toEditor, ...play.on }}
        whilePaused={editorButton(false)}
        onField={onField}
        onRestart={onPlayAgain}
      />
      {hasResult.value && <Outcome>{result.value?.({ onPlayAgain, lead: editorButton(true) })}</Outcome>}
    </>
  );
}
