import './watch-bar.css';
import type { ComponentChildren, VNode } from 'preact';
import type { Viewer } from '../../app/round/viewer';
import { language } from '../../app/words/translations';
import { useApp } from '../../ui/app-context';
import { Button, Tool } from '../../ui/button';
import { Digits } from '../../ui/digits';
import { Picture } from '../../ui/picture';
import { sliding } from '../../ui/slider';
import { useCommonWords } from '../../ui/words';
import { useReplayWords } from './replay-words';
import { useShownRound } from './scene-context';

function SeekBar({ viewer }: { readonly viewer: Viewer }): VNode {
  const [t, common] = [useReplayWords(), useCommonWords()];
  const { length, describe = String } = viewer.track;
  const position = viewer.position.value;
  const { replay, result } = useShownRound().watched ?? {};
  // A puzzle has its name at the top.
  const setup = [replay && common.plain(replay.difficulty), result?.seed !== undefined && result.level];
  // It comes first, since the line's end is cut off where room is short.
  const slowed = replay && replay.speed < 100 && t.plain('atSpeed', { speed: replay.speed });
  const state = viewer.isSeeking.value ? common.plain('loading') : viewer.isAtEnd && t.plain('theEnd');
  const about = [slowed, ...(state ? [state] : setup)];
  return (
    <div
      class="timeline"
      role="slider"
      tabIndex={-1}
      aria-label={t.plain('position')}
      aria-valuemin={0}
      aria-valuemax={length}
      aria-valuenow={position}
      aria-valuetext={describe(position)}
      {...sliding((share) => viewer.seek(share * length))}
    >
      <small>
        {t('replay')} <Digits text={`${describe(position)} / ${describe(length)}`} />
        <bdi>{about.filter(Boolean).map((part) => ` · ${part}`)}</bdi>
      </small>
      <span style={{ '--share': position / length }} />
    </div>
  );
}

function PlayButton({ viewer }: { readonly viewer: Viewer }): VNode {
  const isRunning = viewer.isPlaying.value && !viewer.isAtEnd;
  return (
    <Button
      class="round"
      isFirst
      label={useReplayWords().plain(isRunning ? 'stop' : 'play')}
      onPress={() => viewer.toggle()}
    >
      <Picture name={isRunning ? 'ui/pause' : viewer.isAtEnd ? 'ui/again' : 'ui/play'} />
    </Button>
  );
}

interface WatchBarProps {
  readonly viewer: Viewer;
  /** The game's own way on, such as a race. */
  readonly onward?: ComponentChildren;
}

export function WatchBar({ viewer, onward }: WatchBarProps): VNode {
  const app = useApp();
  const t = useReplayWords();
  const { difficulty } = useShownRound();
  const speed = viewer.speed.value.toLocaleString(language.value);
  return (
    <div class="watch-bar">
      <SeekBar viewer={viewer} />
      <Tool picture="faster" isMirrored label={t.plain('back')} onPress={() => viewer.skip(-1)} />
      <PlayButton viewer={viewer} />
      <Tool picture="faster" label={t.plain('on')} onPress={() => viewer.skip(1)} />
      <Button class="round" label={t.plain('speed', { speed })} onPress={() => viewer.changeSpeed()}>
        {speed}×
      </Button>
      {onward ?? (
        <Button isDefault onPress={() => app.navigation.play({ difficulty })}>
          {t('yourTurn')}
        </Button>
      )}
    </div>
  );
}
