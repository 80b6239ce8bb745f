import type { ComponentChildren, VNode } from 'preact';
import type { Card } from '../../../../domain/robot-lab/cards';
import { useApp } from '../../../../ui/app-context';
import { Button, Tool } from '../../../../ui/button';
import { Cap } from '../../../../ui/hints';
import { Picture } from '../../../../ui/picture';
import { CardHelp, nameOf, titleOf, useCardWords } from '../../card-face';
import { SpeedButton } from '../../lab-floor';
import { useLabWords } from '../../words';
import type { PuzzleSession } from './puzzle-session';

/** Running the program or, while a card is picked up, what can be done with that. */
export function Transport({ session }: { readonly session: PuzzleSession }): VNode {
  const t = useLabWords();
  const { editor, playback, animator } = session;
  const picked = editor.picked.value;
  const act = (move: () => unknown) => (): void => session.act(move);
  if (picked !== undefined) {
    return (
      <div key="edit" class="transport">
        <Button class="go" isDefault label={t.plain('putDown')} onPress={() => editor.togglePick(picked)}>
          <Picture name="ui/check" />
        </Button>
        <Tool
          picture="arrow"
          isMirrored
          label={t.plain('moveLeft')}
          onPress={act(() => editor.move(picked, picked - 1))}
        />
        <Tool picture="arrow" label={t.plain('moveRight')} onPress={act(() => editor.move(picked, picked + 1))} />
        <Tool picture="bin" label={t.plain('remove')} onPress={act(() => editor.remove(picked))} />
      </div>
    );
  }
  const runLabel = t.plain(playback.isRunning.value ? 'finish' : 'run');
  return (
    <div key="run" class="transport">
      <Button class="go" isDefault isSilent label={runLabel} onPress={() => session.run()}>
        <Picture name={playback.isRunning.value ? 'ui/faster' : 'ui/play'} />
        <span>{runLabel}</span>
      </Button>
      <Tool picture="step" isMirrored label={t.plain('stepBack')} onPress={act(() => playback.stepBack())} />
      <Tool picture="step" label={t.plain('step')} onPress={act(() => playback.stepOn())} />
      <SpeedButton animator={animator} />
    </div>
  );
}

/** One line that says whatever helps most just now. */
export function HelpLine({
  session,
  looked,
  idea,
}: {
  readonly session: PuzzleSession;
  readonly looked: Card | undefined;
  readonly idea: ComponentChildren;
}): VNode {
  const t = useLabWords();
  const cardWords = useCardWords();
  const device = useApp().input.device.value;
  const { editor, playback, help } = session;
  const remark = session.remark.value;
  const say = (): ComponentChildren => {
    if (typeof remark === 'object') {
      const isAllKept = remark.keep === editor.cards.value.length;
      if (!remark.next) return t(isAllKept ? 'hintRun' : 'hintTrim');
      return t(isAllKept ? 'hintNext' : 'hintRedo', { card: nameOf(remark.next, cardWords), count: remark.cardsToGo });
    }
    const { alarm } = session.animator.state.value;
    if (remark === 'failed' && alarm) {
      return t(`failed ${alarm.kind}`, { number: playback.verdicts.value.length, robot: titleOf(alarm.robot) });
    }
    if (remark) return t(remark, { number: playback.verdicts.value.length, slots: help.slots });
    if (editor.picked.value !== undefined) {
      return device === 'keyboard' || device === 'pad'
        ? [t('picked'), ' ', <Cap key="erase" action="erase" />, ' ', t('remove')]
        : t('picked');
    }
    const isReady = help.showsBelt && !playback.isRunning.value && playback.runs.value.every((run) => run.passes);
    if (isReady) return t('looksRight');
    return looked ? <CardHelp card={looked} /> : <span class="idea">{idea}</span>;
  };
  return (
    <p class={`help-line ${typeof remark === 'object' ? 'hint' : (remark ?? '')}`} role="status">
      <span>{say()}</span>
    </p>
  );
}
