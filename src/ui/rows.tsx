import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useApp } from './app-context';
import { focus } from './focus';
import { Picture } from './picture';

interface OptionRowProps<Value> {
  readonly label: string;
  readonly options: readonly Value[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  readonly children: (option: Value) => ComponentChildren;
  readonly class?: string;
  /** Left and right reach it also from a control that has no neighbour that way. */
  readonly isMain?: boolean;
  /** It has the focus at first. */
  readonly isFirst?: boolean;
}

/** A few values, all in view. */
export function OptionRow<Value>({
  label,
  options,
  value,
  onChange,
  children,
  class: className = 'options',
  isMain,
  isFirst,
}: OptionRowProps<Value>): VNode {
  const app = useApp();
  return (
    <div class={className} role="radiogroup" aria-label={label} data-row={isMain ? 'main' : ''}>
      {options.map((option, index) => (
        // biome-ignore lint/a11y/useSemanticElements: a native radio would answer arrow keys itself, and a pad not at all
        <button
          key={index}
          type="button"
          role="radio"
          aria-checked={option === value}
          data-first={(isFirst && option === value) || undefined}
          tabIndex={option === value ? 0 : -1}
          onClick={(event) => {
            focus(event.currentTarget);
            onChange(option);
            app.sound.play('ui/change', 1 + index / 8);
          }}
        >
          {children(option)}
        </button>
      ))}
    </div>
  );
}

interface StepperProps {
  readonly label: string;
  /** The value in words, for screen readers. */
  readonly valueText: string;
  readonly previousLabel: string;
  readonly nextLabel: string;
  /** From 1 to `max`, and round again. With a `min`, it stops at both ends. */
  readonly value: number;
  readonly min?: number;
  readonly max: number;
  readonly onChange: (value: number) => void;
  readonly children: ComponentChildren;
}

/** One value of many, with an arrow on each side. An only value is shown, and is no control. */
export function Stepper({
  label,
  valueText,
  previousLabel,
  nextLabel,
  value,
  min,
  max,
  onChange,
  children,
}: StepperProps): VNode {
  const app = useApp();
  const shown = useRef<HTMLDivElement>(null);
  const turn = (step: number): void => {
    focus(shown.current);
    onChange(min === undefined ? ((value - 1 + step + max) % max) + 1 : Math.max(min, Math.min(max, value + step)));
    app.sound.play('ui/change', 1 + step / 16);
  };
  const arrow = (step: number, arrowLabel: string): VNode => (
    <button type="button" tabIndex={-1} aria-label={arrowLabel} onClick={() => turn(step)}>
      <Picture name="ui/arrow" />
    </button>
  );
  if (max === 1 && min === undefined)
    return (
      <div class="stepper fixed">
        <div>{children}</div>
      </div>
    );
  return (
    <div class="stepper" data-row>
      {arrow(-1, previousLabel)}
      <div
        ref={shown}
        role="spinbutton"
        tabIndex={0}
        aria-label={label}
        aria-valuemin={min ?? 1}
        aria-valuemax={max}
        aria-valuenow={value}
        aria-valuetext={valueText}
        onPointerUp={() => min === undefined && turn(1)}
      >
        {children}
      </div>
      {arrow(1, nextLabel)}
    </div>
  );
}
