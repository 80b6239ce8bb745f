import type { ComponentChildren, VNode } from 'preact';
import { changeLineup, lineupOf } from '../../../../app/dice-duel/lineup';
import { language } from '../../../../app/words/translations';
import type { PressChoice } from '../../../../domain/dice-duel/duel';
import type { PressMatch } from '../../../../domain/dice-duel/press-match';
import { positionOf } from '../../../../domain/dice-duel/press-match';
import type { Position, PressTuning } from '../../../../domain/dice-duel/press-rules';
import { stakesOf } from '../../../../domain/dice-duel/press-rules';
import { pressSolver } from '../../../../domain/dice-duel/press-solver';
import { useApp } from '../../../../ui/app-context';
import { Button } from '../../../../ui/button';
import { formatPercent } from '../../../../ui/format';
import { ControlDesk, RollButton } from '../../controls';
import type { SessionProps } from '../../session';
import { useDuelWords } from '../../words';

export function CoachSwitch(): VNode {
  const { saves } = useApp();
  const { hasCoach } = lineupOf(saves);
  return (
    <Button class="toggle" isOn={hasCoach} onPress={() => changeLineup(saves, { hasCoach: !hasCoach })}>
      {useDuelWords()('coach')}
    </Button>
  );
}

interface ChoicesProps {
  readonly position: Position;
  readonly tuning: PressTuning;
  readonly onChoose: (choice: PressChoice) => void;
}

function Choices({ position, tuning, onChoose }: ChoicesProps): VNode {
  const t = useDuelWords();
  const { damage, shields, fumbleChance } = stakesOf(position, tuning);
  const odds = lineupOf(useApp().saves).hasCoach ? pressSolver(tuning).odds(position) : undefined;
  const advice = (choice: PressChoice): ComponentChildren =>
    odds && (
      <small class={odds[choice] >= Math.max(odds.strike, odds.press) ? 'advice best' : 'advice'}>
        {t('winChance', { chance: formatPercent(odds[choice], language.value) })}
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
            <small>{t('pressFumble', { chance: formatPercent(fumbleChance, language.value) })}</small>
            {advice('press')}
          </>
        )}
      </Button>
    </>
  );
}

export function PressControls({ session }: SessionProps<PressMatch>): VNode {
  const { director } = session;
  const { state, tuning } = director.duel;
  const isAsking = director.isAsking.value;
  const position = isAsking ? positionOf(state) : undefined;
  return (
    <ControlDesk session={session} stage={position === undefined}>
      {position ? (
        <Choices position={position} tuning={tuning} onChoose={(choice) => director.give(choice)} />
      ) : (
        <RollButton session={session} onPress={() => (isAsking ? director.give('roll') : director.hurry())} />
      )}
    </ControlDesk>
  );
}
