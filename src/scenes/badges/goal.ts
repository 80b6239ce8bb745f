import type { ComponentChildren } from 'preact';
import type { useGoalWords } from './words';

/** What a result suggests doing next. It is handed its words, so that they load with the badges and not with its mode. */
export interface Goal {
  readonly picture: string;
  text(t: ReturnType<typeof useGoalWords>): ComponentChildren;
}
