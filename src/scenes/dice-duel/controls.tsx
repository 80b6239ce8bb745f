import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { changeLineup, lineupOf } from '../../app/dice-duel/lineup';
import { isOver } from '../../domain/core/rules';
import type { PressChoice } from '../../domain/dice-duel/duel';
import { DICE } from '../../domain/dice-duel/game';
import { positionOf } from '../../domain/dice-duel/press-match';
import { type Position, stakesOf } from '../../domain/dice-duel/press-rules';
import type { PressSolver } from '../../domain/dice-duel/press-solver';
import { useApp } from '../../ui/app-context';
import { Button } from '../../ui/button';
import { formatPercent } from '../../ui/format';
import { restoreFocus } from '../../ui/layers';
import { Stepper } from '../../ui/rows';
import { type SittingProps, useNames } from './sitting';
import { useDuelWords } from './words';

/** The one switch of each mode, for the top bar. */
export function ModeSwitch({ sitting: { director, press } }: SittingProps): VNode {
  const { saves } = useApp();
  const t = useDuelWords();
  const isOn = press ? lineupOf(saves).hasCoach : director.isAutoPlaying.value;
  const toggle = (): void => (press ? changeLineup(saves, { hasCoach: !isOn }) : director.toggleAutoPlay());
  return (
    <Button class="toggle" isOn={isOn} onPress={toggle}>
      {t(press ? 'coach' : 'autoPlay')}
    </Button>
  );
}

export function Controls({ sitting }: SittingProps): VNode {
  const { director, press } = sitting;
  const position = director.isAsking.value && press ? positionOf(press.match.state) : undefined;
  const isSettingUp = director.status.value === 'ready' && !press;
  useLayoutEffect(restoreFocus, [position === undefined, isSettingUp]);
  return (
    <div class="duel-controls" hidden={isOver(director.status.value)}>
      {isSettingUp && <DiceStepper />}
      {position && press ? (
        <Choices position={position} solver={press.solver} onChoose={(choice) => director.give(choice)} />
      ) : (
        <RollButton sitting={sitting} />
      )}
    </div>
  );
}

function DiceStepper(): VNode {
  const { saves } = useApp();
  const t = useDuelWords();
  const { dice } = lineupOf(saves);
  return (
    <Stepper
      label={t.plain('dice')}
      valueText={String(dice)}
      previousLabel={t.plain('fewerDice')}
      nextLabel={t.plain('moreDice')}
      value={dice}
      max={DICE.most}
      onChange={(count) => changeLineup(saves, { dice: count })}
    >
      <small>{t('dice')}</small>
      <strong>{dice}</strong>
    </Stepper>
  );
}

/** Rolls when it is a person's turn, and otherwise cuts short whatever is on show. */
function RollButton({ sitting }: SittingProps): VNode {
  const t = useDuelWords();
  const { director, press, rival } = sitting;
  const isAsking = director.isAsking.value;
  const name = useNames(sitting)[director.duel.mover];
  const onPress = (): void => {
    if (!isAsking) director.hurry();
    // In Classic there is nothing to weigh up, so the press that ends one move also makes the next.
    if (!isAsking && !press && !director.isAsking.value) director.hurry();
    else if (isAsking || !press) director.give('roll');
  };
  return (
    <Button class={isAsking ? 'roll' : 'roll hurry'} isDefault isSilent onPress={onPress}>
      <span>{t(isAsking ? 'roll' : 'hurry')}</span>
      {isAsking && !rival && <small>{t('turnOf', { name: <bdi>{name}</bdi> })}</small>}
    </Button>
  );
}

interface ChoicesProps {
  readonly position: Position;
  readonly solver: PressSolver;
  readonly onChoose: (choice: PressChoice) => void;
}

function Choices({ position, solver, onChoose }: ChoicesProps): VNode {
  const app = useApp();
  const t = useDuelWords();
  const language = app.language.value;
  const { damage, shields, fumbleChance } = stakesOf(position);
  const odds = lineupOf(app.saves).hasCoach ? solver.odds(position) : undefined;
  const advice = (choice: PressChoice): ComponentChildren =>
    odds && (
      <small class={odds[choice] >= Math.max(odds.strike, odds.press) ? 'advice best' : 'advice'}>
        {t('winChance', { chance: formatPercent(odds[choice], language) })}
      </small>
    );
  return (
    <>
      <Button class="choice strike" isFirst isSilent onPress={() => onChoose('strike')}>
        <strong>{t('strike')}</strong>
        <small>{t(damage >= position.opponent ? 'strikeKnockout' : 'strikeDamage', { damage })}</small>
        <small>{t('strikeGuard', { shields })}</small>
        {advice('strike')}
      </Button>
      <Button class="choice press" isSilent isDisabled={shields === 0} onPress={() => onChoose('press')}>
        <strong>{t('press')}</strong>
        {shields === 0 ? (
          <small>{t('pressNeedsShield')}</small>
        ) : (
          <>
            <small>{t('pressReroll', { shields })}</small>
            <small>{t('pressFumble', { chance: formatPercent(fumbleChance, language) })}</small>
            {advice('press')}
          </>
        )}
      </Button>
    </>
  );
}
