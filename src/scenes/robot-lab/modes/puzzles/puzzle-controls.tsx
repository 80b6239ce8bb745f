import { Fragment, type VNode } from 'preact';
import { Button, Tool } from '../../../../ui/button';
import { Cap } from '../../../../ui/hints';
import { Picture } from '../../../../ui/picture';
import { SpeedButton } from '../../lab-floor';
import { useLabWords } from '../../words';
import { Pointer } from './pointer';
import type { PuzzleSession } from './puzzle-session';

/** An upright screen has it beside Run, where it leaves the title its room. A wide one has it in the top bar. */
export function HintButton({
  session,
  place,
}: {
  readonly session: PuzzleSession;
  readonly place: 'upright' | 'wide';
}): VNode {
  // A hidden button would still be in the way of the arrow keys.
  if (!session.showsBulb) return <span class={`button round bulb ${place} later`} />;
  const look = session.suggestsHint ? 'offered' : session.offersHint ? '' : 'closed';
  return (
    <Button
      class={`round bulb ${place} ${look}`}
      label={useLabWords().plain('hint')}
      onPress={() => session.askForHint()}
    >
      <Picture name="ui/bulb" />
    </Button>
  );
}

/** Run, and beside it the buttons that step through the row or, while a card is picked up, move that. */
export function RunControls({ session }: { readonly session: PuzzleSession }): VNode {
  const t = useLabWords();

  const { editor, playback, animator, pointed } = session;
  const picked = editor.picked.value;
  const act = (move: () => unknown) => (): void => session.act(move);
  const runLabel = t.plain(playback.isRunning.value ? 'finish' : 'run');
  return (
    <div class="run-controls">
      <Button class="go" isDefault isSilent label={runLabel} onPress={() => session.run()}>
        <Picture name={playback.isRunning.value ? 'ui/faster' : 'ui/play'} />
        <span>{runLabel}</span>
        <Cap action="run" />
        {pointed === 'run' && <Pointer />}
      </Button>
      {picked !== undefined ? (
        <Fragment key="edit">
          <Tool
            picture="arrow"
            isMirrored
            label={t.plain('moveLeft')}
            onPress={act(() => editor.move(picked, picked - 1))}
          />
          <Tool picture="arrow" label={t.plain('moveRight')} onPress={act(() => editor.move(picked, picked + 1))} />
          <Button class="round" label={t.plain('putDown')} onPress={() => editor.togglePick(picked)}>
            <Picture name="ui/check" />
            {pointed === 'put-down' && <Pointer />}
          </Button>
        </Fragment>
      ) : session.lessons.controls.value.has('stepping') ? (
        <>
          <Tool picture="step" isMirrored label={t.plain('stepBack')} onPress={() => session.step('stepBack')} />
          <Tool picture="step" label={t.plain('step')} onPress={() => session.step('stepOn')} />
          <SpeedButton animator={animator} />
        </>
      ) : (
        [1, 2, 3].map((place) => <span key={place} class="button round later" />)
      )}
      {session.help.givesHints && <HintButton session={session} place="upright" />}
    </div>
  );
}
