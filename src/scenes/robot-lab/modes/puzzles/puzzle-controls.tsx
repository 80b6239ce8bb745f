import type { VNode } from 'preact';
import { Button, Tool } from '../../../../ui/button';
import { Cap } from '../../../../ui/hints';
import { Picture } from '../../../../ui/picture';
import { useFloorWords } from '../../floor-words';
import { SpeedButton } from '../../lab-floor';
import { useLabWords } from '../../words';
import { Pointer } from './pointer';
import type { PuzzleSession } from './puzzle-session';

/** Running the program or, while a card is picked up, what can be done with that. */
export function Transport({ session }: { readonly session: PuzzleSession }): VNode {
  const t = useLabWords();
  const floorWords = useFloorWords();
  const { editor, playback, animator, pointed } = session;
  const picked = editor.picked.value;
  const act = (move: () => unknown) => (): void => session.act(move);
  if (picked !== undefined) {
    return (
      <div key="edit" class="transport">
        <Button class="go" isDefault label={t.plain('putDown')} onPress={() => editor.togglePick(picked)}>
          <Picture name="ui/check" />
          {pointed === 'put-down' && <Pointer />}
        </Button>
        <Tool
          picture="arrow"
          isMirrored
          label={t.plain('moveLeft')}
          onPress={act(() => editor.move(picked, picked - 1))}
        />
        <Tool picture="arrow" label={t.plain('moveRight')} onPress={act(() => editor.move(picked, picked + 1))} />
        <Button class="round" label={floorWords.plain('remove')} onPress={act(() => editor.remove(picked))}>
          <Picture name="ui/bin" />
          {pointed === 'remove' && <Pointer />}
        </Button>
      </div>
    );
  }
  const runLabel = t.plain(playback.isRunning.value ? 'finish' : 'run');
  return (
    <div key="run" class="transport">
      <Button class="go" isDefault isSilent label={runLabel} onPress={() => session.run()}>
        <Picture name={playback.isRunning.value ? 'ui/faster' : 'ui/play'} />
        <span>{runLabel}</span>
        <Cap action="run" />
        {pointed === 'run' && <Pointer />}
      </Button>
      {session.controls.value.has('stepping') && (
        <>
          <Tool picture="step" isMirrored label={t.plain('stepBack')} onPress={act(() => playback.stepBack())} />
          <Tool picture="step" label={t.plain('step')} onPress={act(() => playback.stepOn())} />
          <SpeedButton animator={animator} />
        </>
      )}
    </div>
  );
}
