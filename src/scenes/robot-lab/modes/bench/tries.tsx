import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { stepBefore, TRIES } from '../../../../app/robot-lab/bench-tries';
import { useApp } from '../../../../ui/app-context';
import { Button } from '../../../../ui/button';
import { Dialog } from '../../../../ui/dialog';
import { Picture } from '../../../../ui/picture';
import { openMaker } from '../../maker/open-maker';
import { useLabWords } from '../../words';
import type { Bench } from './bench';
import { useBenchWords } from './words';

/** A cheer, and the ways on that the host shows. */
function Cheer({ onClose }: { readonly onClose: () => void }): VNode {
  const app = useApp();
  const [t, lab] = [useBenchWords(), useLabWords()];
  useEffect(() => app.sound.play('robot-lab/solved'), []);
  const toPuzzles = (): void => {
    app.selection.follow({ game: 'robot-lab', mode: 'puzzles' });
    app.navigation.openMenu();
  };
  return (
    <Dialog
      class="result won"
      title={t('allTried')}
      crest={<Picture name="robot-lab/c3po" />}
      onClose={onClose}
      buttons={
        <>
          {app.hosting.shows('editor') && (
            <Button isDefault onPress={() => openMaker(app)}>
              {lab('make')}
            </Button>
          )}
          {app.hosting.shows('puzzles') && <Button onPress={toPuzzles}>{lab('puzzles')}</Button>}
          <Button onPress={onClose}>{t('stay')}</Button>
        </>
      }
    >
      <p>
        <Picture name="robot-lab/nexus6-head" /> {t('triedPris')}
      </p>
    </Dialog>
  );
}

/** Comes once, when the last thing to try has played to its end. */
export function AllTried({ bench }: { readonly bench: Bench }): VNode | false {
  const [isClosed, setClosed] = useState(false);
  const isDue = bench.tried.value.size === TRIES.length && !bench.animator.isMoving.value;
  return isDue && !isClosed && <Cheer onClose={() => setClosed(true)} />;
}

/** The things to try. An arrow marks the next one, and a tick each that is done. */
export function Tries({ bench }: { readonly bench: Bench }): VNode {
  const [tried, chosen] = [bench.tried.value, bench.chosen.value];
  const t = useBenchWords();
  const next = TRIES.find((each) => !tried.has(each));
  if (!next) return <b class="all-tried">{t('allTried')}</b>;
  const now = stepBefore(next, chosen, bench.isOn(chosen)) ?? next;
  return (
    <ul class="bench-tries" aria-label={t.plain('toTry')}>
      <li aria-hidden>
        <small>{t('toTry')}</small>
      </li>
      {TRIES.map((each) => (
        <li key={each} aria-current={each === next ? 'step' : undefined}>
          <Picture
            name={each === next ? 'robot-lab/onward' : 'ui/passed'}
            class={tried.has(each) || each === next ? 'icon' : 'icon unearned'}
          />{' '}
          {each === 'pris' && tried.has(each) ? t('triedPris') : t(`try ${each === next ? now : each}`)}
        </li>
      ))}
    </ul>
  );
}
