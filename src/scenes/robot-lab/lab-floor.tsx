import './lab-floor.css';
import type { VNode } from 'preact';
import { orderOf, type RobotName } from '../../domain/robot-lab/cards';
import type { Spots } from '../../engine/screen-area';
import { Button } from '../../ui/button';
import { useSpots } from '../common/use-spots';
import { titleOf } from './card-face';
import type { StepAnimator } from './step-animator';
import { useLabWords } from './words';

interface LabFloorProps {
  readonly animator: StepAnimator;
  readonly robots: readonly RobotName[];
  readonly hasShelf?: boolean;
  readonly chosen?: RobotName;
  readonly hidesValues?: boolean;
  readonly onLayout: (spots: Spots) => void;
}

/** A spoken line, which wraps between its numbers and never inside one. */
export function Line({ text }: { readonly text: string }): VNode {
  return (
    <span class="line">
      {text.match(/[^,;]+[,;]?/g)?.map((part, index) => (
        <span key={index}>{part}</span>
      ))}
    </span>
  );
}

/** The room in which the canvas draws robots, belt and shelf, with their names and what the robots say. */
export function LabFloor({ animator, robots, hasShelf, chosen, hidesValues, onLayout }: LabFloorProps): VNode {
  const t = useLabWords();
  const state = animator.state.value;
  const step = animator.step.value;
  const hasSpoken = step !== undefined && state === step.after && state.said.length > step.before.said.length;
  const speaker = hasSpoken && orderOf(step.card).robot;
  return (
    <div ref={useSpots(onLayout)} class="lab-floor">
      <div class="robots" aria-hidden>
        {robots.map((robot) => (
          <div key={robot} class={robot === chosen ? 'robot chosen' : 'robot'}>
            <div data-spot={robot} />
            <small class={state.power[robot] ? 'is-on' : ''}>
              {t(state.power[robot] ? 'on' : 'off', { robot: titleOf(robot) })}
            </small>
            {robot === speaker && (
              <p class="bubble">
                <Line text={(!hidesValues && state.said.at(-1)) || '…'} />
              </p>
            )}
            {robot === state.alarm?.robot && <p class="bubble crash">{t(`alarm ${state.alarm.kind}`)}!</p>}
          </div>
        ))}
      </div>
      <div class="belt-spot" data-spot="belt" />
      {hasShelf && (
        <div class="shelf-spot" aria-hidden>
          <div data-spot="shelf" />
          <small>{t('shelf')}</small>
        </div>
      )}
      <p class="unseen" aria-live="polite">
        {!hidesValues && t('nowBelt', { belt: state.belt.join(' ') })} {speaker && !hidesValues && state.said.at(-1)}
        {state.alarm && t(`why ${state.alarm.kind}`, { robot: titleOf(state.alarm.robot) })}
      </p>
    </div>
  );
}

export function SpeedButton({ animator }: { readonly animator: StepAnimator }): VNode {
  const speed = `${animator.speed.value === 0.5 ? '½' : animator.speed.value}×`;
  return (
    <Button class="round" label={useLabWords().plain('speed', { speed })} onPress={() => animator.changeSpeed()}>
      {speed}
    </Button>
  );
}
