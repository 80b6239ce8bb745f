// The expert's rounds of Journey and Rush, as what to press on each frame in a browser.
import type { Difficulty } from '../../src/domain/core/difficulty';
import type { Direction } from '../../src/domain/core/direction';
import type { PacmanEvent } from '../../src/domain/pacman/events';
import { Journey } from '../../src/domain/pacman/journey/journey';
import { journeySetup } from '../../src/domain/pacman/journey/setup';
import { Rush } from '../../src/domain/pacman/rush/rush';
import { rushSetup } from '../../src/domain/pacman/rush/setup';
import type { TrainRound } from '../../src/domain/pacman/train/train-round';
import { bareContacts } from '../../src/engine/pacman/arcade-contacts';
import { hitStopFor } from '../../src/entities/pacman/timing';
import { playAsExpert } from './expert';
import { levelsIn } from './levels';
import { journeySenses, rushSenses } from './senses';

export interface Frames<R> {
  /** As it ends. */
  readonly round: R;
  readonly presses: (Direction | undefined)[];
  /** `frame` counts the frames that have passed when the event shows. */
  readonly events: (PacmanEvent & { readonly frame: number })[];
}

function expertFrames<R extends TrainRound>(create: () => R, senses: Parameters<typeof playAsExpert<R>>[1]): Frames<R> {
  const frames: Frames<R> = { round: create(), presses: [], events: [] };
  const { round, presses } = frames;
  for (const command of playAsExpert(create(), senses, 1)) {
    const turns = round.turns.length;
    const events = round.step(command);
    presses.push(round.turns[turns]?.direction);
    frames.events.push(...events.map((event) => ({ ...event, frame: presses.length })));
    presses.push(...Array(hitStopFor(events)).fill(undefined));
  }
  return frames;
}

export function journeyFrames(level: number, difficulty: Difficulty, seed: number): Frames<Journey> {
  const setup = journeySetup(levelsIn('journey')[level - 1].maze, difficulty, seed);
  return expertFrames(() => new Journey(setup, bareContacts()), journeySenses);
}

/** It takes a pill once its train is `growTo` long. */
export function rushFrames(level: number, seed: number, growTo: number): Frames<Rush> {
  const setup = rushSetup(levelsIn('rush')[level - 1].maze, 'normal', seed);
  return expertFrames(
    () => new Rush(setup, bareContacts()),
    (round, sees) => rushSenses(round, sees, growTo),
  );
}

/** A Rush in which the expert eats a train of forty or more, and the event of its being eaten. */
export function longTrainFrames(): Frames<Rush> & {
  readonly feast: { readonly frame: number; readonly count: number };
} {
  const TRAIN = 40;
  const frames = rushFrames(1, 1, TRAIN);
  const feast = frames.events.find((event) => event.type === 'train-eaten' && event.count >= TRAIN);
  if (feast?.type !== 'train-eaten') throw new Error(`The expert ate no train of ${TRAIN}`);
  return { ...frames, feast };
}
