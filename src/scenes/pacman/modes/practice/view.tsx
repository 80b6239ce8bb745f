import { useApp } from '../../../../ui/app-context';
import { StartPrompt } from '../../play/hud';
import { ScoreResult } from '../../play/score-result';
import type { Scoreboard } from '../../play/scoreboard';
import { ARCADE_LOOK, type ArcadeView, arcadeScoring, arcadeSetupFor } from '../arcade/look';
import './practice.css';
import { type Signal, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { steppedBy } from '../../../../domain/core/rules';
import { Rewinder } from '../../../../domain/pacman/arcade/rewinder';
import type { Steering } from '../../../../domain/pacman/round';
import practice from '../../../../modes/pacman/practice.mode';
import { Button } from '../../../../ui/button';
import { Cap } from '../../../../ui/hints';
import { Picture } from '../../../../ui/picture';
import { mazeRoutes } from '../../play/maze-routes';
import { usePacmanWords } from '../../words';

const LIVES = 99;
const SLOW_PACE = 0.4;
const REWIND_TICKS_PER_TICK = 2;
/** After a rewind, play picks up over this many ticks, so that the player can find the way again. */
const PICK_UP_TICKS = 24;

interface Aids {
  /** By a finger or the mouse. */
  readonly isRewindHeld: Signal<boolean>;
  readonly isRewinding: Signal<boolean>;
  /** How much there is to rewind, in twentieths. */
  readonly tape: Signal<number>;
  readonly isSlow: Signal<boolean>;
  readonly showsTargets: Signal<boolean>;
}

const toggle = (aid: Signal<boolean>) => (): void => {
  aid.value = !aid.value;
};

function PracticeBar({
  aids: { isRewindHeld, isRewinding, tape, isSlow, showsTargets },
  scoreboard,
}: {
  readonly scoreboard: Scoreboard;
  readonly aids: Aids;
}): VNode {
  const t = usePacmanWords();
  const isWaiting = useApp().round.status.value === 'ready';
  const hold = (isHeld: boolean) => (): void => {
    isRewindHeld.value = isHeld;
  };
  return (
    <div class="practice-bar">
      {isRewinding.value && (
        <span class="rewinding">
          <Picture name="ui/faster" class="mirrored" />
        </span>
      )}
      {/* There is nothing to rewind yet. */}
      {isWaiting && (
        <div class="briefing">
          <StartPrompt scoreboard={scoreboard} />
        </div>
      )}
      <button
        type="button"
        hidden={isWaiting}
        class="button rewind"
        style={{ '--share': tape.value / 20 }}
        onPointerDown={hold(true)}
        onPointerUp={hold(false)}
        onPointerLeave={hold(false)}
        onContextMenu={(event) => event.preventDefault()}
      >
        <Picture name="ui/faster" class="icon mirrored" /> {t('rewind')} <Cap action="step-back" />
      </button>
      <Button class="toggle" isOn={isSlow.value} onPress={toggle(isSlow)}>
        {t('slow')} <Cap action="step" />
      </Button>
      <Button class="toggle" isOn={showsTargets.value} onPress={toggle(showsTargets)}>
        {t('targets')} <Cap action="run" />
      </Button>
    </div>
  );
}

/** Arcade with aids, all but endless lives, and no records. */
const begin: ArcadeView['begin'] = (context) => {
  const { app, contacts } = context;
  const usual = arcadeSetupFor(context);
  const setup = { ...usual, tuning: { ...usual.tuning, lives: LIVES } };
  const round = practice.createRound(setup, contacts);
  const rewinder = new Rewinder(round);
  const aids: Aids = {
    isRewindHeld: signal(false),
    isRewinding: signal(false),
    tape: signal(0),
    isSlow: signal(false),
    showsTargets: signal(true),
  };
  let sinceRewind = PICK_UP_TICKS;
  // The round on the screen, so that no key rewinds a stored one while it catches up.
  const isRewinding = (): boolean =>
    app.round.status.peek() === 'playing' && (aids.isRewindHeld.value || app.input.isHeld('step-back'));
  return {
    setup,
    round,
    rules: steppedBy(
      () => round.status,
      (wishes: Steering) => {
        aids.tape.value = Math.ceil(20 * rewinder.share);
        aids.isRewinding.value = isRewinding();
        sinceRewind = isRewinding() ? 0 : sinceRewind + 1;
        if (sinceRewind > 0) {
          rewinder.remember();
          return round.step(wishes);
        }
        for (let tick = 0; tick < REWIND_TICKS_PER_TICK; tick++) rewinder.back();
        return [];
      },
    ),
    pace: () => (isRewinding() ? 1 : Math.min(aids.isSlow.value ? SLOW_PACE : 1, 0.15 + sinceRewind / PICK_UP_TICKS)),
    showsTargets: () => aids.showsTargets.value,
    on: { step: toggle(aids.isSlow), run: toggle(aids.showsTargets) },
    footer: (scoreboard) => <PracticeBar aids={aids} scoreboard={scoreboard} />,
    finish: () => (props) => <ScoreResult {...props} round={round} scoring={arcadeScoring(round, () => undefined)} />,
  };
};

export default mazeRoutes({ ...ARCADE_LOOK, mode: practice, begin });
