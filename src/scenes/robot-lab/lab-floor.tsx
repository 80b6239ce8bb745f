import './lab-floor.css';
import type { VNode } from 'preact';
import { orderOf, type RobotName } from '../../domain/robot-lab/cards';
import type { Spots } from '../../engine/screen-area';
import { Button } from '../../ui/button';
import { useSpots } from '../common/use-spots';
import { nameOf, titleOf, useCardWords } from './card-face';
import { useFloorWords } from './floor-words';
import type { StepAnimator } from './step-animator';
import { useLabWords } from './words';

interface LabFloorProps {
  readonly animator: StepAnimator;
  readonly robots: readonly RobotName[];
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

/** The room in which the canvas draws the lab, and what it shows there in words. */
export function LabFloor({ animator, robots, hidesValues, onLayout }: LabFloorProps): VNode {
  const t = useLabWords();
  const floorWords = useFloorWords();
  const { belt, shelf, power, said, alarm } = animator.state.value;
  const step = animator.step.value;
  const speaker = step && said.length > step.before.said.length && orderOf(step.card).robot;
  const seen = [
    t.plain('nowBelt', { belt: belt.join(' ') }),
    shelf.length > 0 && floorWords.plain('nowShelf', { shelf: shelf.join(' ') }),
    speaker && floorWords.plain('nowSaid', { robot: titleOf(speaker), line: said.at(-1) ?? '' }),
    step?.holds !== undefined &&
      `${nameOf(step.card, useCardWords.now())}: ${floorWords.plain(step.holds ? 'yes' : 'no')}.`,
  ];
  const facts = [
    ...(hidesValues ? [] : seen),
    ...robots.map((robot) => `${t.plain(power[robot] ? 'on' : 'off', { robot: titleOf(robot) })}.`),
    alarm && t.plain(`why ${alarm.kind}`, { robot: titleOf(alarm.robot) }),
  ];
  return (
    <div ref={useSpots(onLayout)} class="lab-floor">
      <div data-spot="floor" />
      <p class="unseen" aria-live="polite">
        {facts.filter(Boolean).join(' ')}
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
