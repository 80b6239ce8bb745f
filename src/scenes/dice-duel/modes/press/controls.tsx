import type { ComponentChildren, VNode } from 'preact';
import { changeLineup, lineupOf } from '../../../../app/dice-duel/lineup';
import { language } from '../../../../app/words/translations';
import type { PressChoice } from '../../../../domain/dice-duel/duel';
import { type PressMatch, positionOf } from '../../../../domain/dice-duel/press-match';
import { type Position, type PressTuning, stakesOf } from '../../../../domain/dice-duel/press-rules';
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
  /** Whether the better choice is marked even without the coach. */
  readonly isGuided: boolean;
  readonly onChoose: (choice: PressChoice) => void;
}

function Choices({ position, tuning, isGuided, onChoose }: ChoicesProps): VNode {
  const t = useDuelWords();
  const { damage, shields, fumbleChance } = stakesOf(position, tuning);
  const { hasCoach } = lineupOf(useApp().saves);
  const odds = hasCoach || isGuided ? pressSolver(tuning).odds(position) : undefined;
  const advice = (choice: PressChoice): ComponentChildren => {
    if (!odds) return undefined;
    const isBest = odds[choice] >= Math.max(odds.strike, odds.press);
    return (
      (hasCoach || isBest) && (
        <small class={isBest ? 'advice best' : 'advice'}>
          {hasCoach ? t('winChance', { chance: formatPercent(odds[choice], language.value) }) : t('bestMove')}
        </small>
      )
    );
  };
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
        <Choices
          position={position}
          tuning={tuning}
          isGuided={session.isLesson && director.show.value.exchange.round === 1}
          onChoose={(choice) => director.give(choice)}
        />
      ) : (
        <RollButton session={session} onPress={() => (isAsking ? director.give('roll') : director.hurry())} />
      )}
    </ControlDesk>
  );
}
