import type { VNode } from 'preact';
import { language } from '../../../../app/words/translations';
import { isOver } from '../../../../domain/core/rules';
import { contentOf } from '../../../../domain/dice-duel/quest/content/editions';
import {
  canReroll,
  crackCount,
  crackLimit,
  facesOf,
  forgiverOf,
  fumbleChance,
} from '../../../../domain/dice-duel/quest/dice';
import type { Fight } from '../../../../domain/dice-duel/quest/state';
import { Button } from '../../../../ui/button';
import { formatPercent } from '../../../../ui/format';
import { Cap } from '../../../../ui/hints';
import { Picture } from '../../../../ui/picture';
import { DieFace, foePicture, Icon, nameAndRule } from './pictures';
import { Source } from './pop-up';
import { explaining, type QuestProps } from './session';
import { damageTo, wouldFall } from './strike-summary';
import { sourceOf } from './table';
import { type LessonStep, lockOnAll } from './tips';
import { useQuestWords } from './words';
import './desk.css';

interface DeskProps extends QuestProps {
  readonly fight: Fight;
  /** What the lesson points at. */
  readonly target?: LessonStep['target'];
}

function HeroDie({ session, fight, target, die }: DeskProps & { readonly die: number }): VNode {
  const t = useQuestWords();
  const { director } = session;
  const { state, rolls, isFumble, effects = director.preview.value?.effects } = director.table.value;
  const face = facesOf(fight)[die] ?? 'blank';
  const answer = canReroll({ ...state, phase: 'fight', fight }, die);
  const lock = answer.ok ? undefined : answer.reason;
  const isPicked = director.picked.value.includes(die);
  const copy = effects?.find((event) => event.type === 'copied' && sourceOf(event.cause) === `die ${die}`);
  const isDoubled = effects?.some(
    (event) => event.type === 'tallied' && event.cause.type === 'charm' && event.target === die,
  );
  const words = [
    nameAndRule(contentOf(state), 'face', face),
    lock && !isFumble && face !== 'crack' && [' ', t(`lock ${lock}`)],
  ];
  return (
    <button
      type="button"
      class={`hero-die ${lock ?? ''} ${isFumble ? 'fumbled' : ''} ${target === die ? 'pointed' : ''}`}
      data-target={die}
      aria-pressed={isPicked}
      aria-disabled={lock && true}
      onClick={() => director.toggle(die)}
      {...explaining(session.explained, words)}
    >
      <Source session={session} source={`die ${die}`}>
        <DieFace key={`${fight.turn} ${rolls[die] ?? 0}`} face={face} class={`tumbles ${rolls[die] ? '' : 'second'}`}>
          {lock === 'web' && <Icon name="web" class="cover" />}
          {copy?.type === 'copied' && <DieFace face={copy.face === 'crack' ? 'blank' : copy.face} class="copy" />}
        </DieFace>
      </Source>
      {director.toReroll.value.includes(die) && <Icon name="reroll" class={isPicked ? 'die-mark' : 'die-mark spare'} />}
      {lock === 'stolen' && <Picture name={`${foePicture(contentOf(state), fight.foe)}-rule`} class="die-mark" />}
      {lock === 'crack' && director.preview.value && <Icon name="lock" class="die-mark" />}
      {isDoubled && (
        <b class="doubled" aria-hidden>
          ×2
        </b>
      )}
      <span class="unseen">{words}</span>
    </button>
  );
}

function RerollButton({ session: { director }, target }: DeskProps): VNode {
  const t = useQuestWords();
  const [{ state }, dice] = [director.table.value, director.toReroll.value];
  const asked = director.preview.value && state.phase === 'fight' ? state : undefined;
  const isPicked = director.picked.value.length > 0;
  const isFatal = wouldFall(director.preview.value?.effects ?? []);
  const chance = asked ? fumbleChance(asked, dice) : 0;
  const forgiver = asked && forgiverOf(asked);
  const limit = crackLimit(state);
  const cracks = asked ? Math.min(crackCount(asked), limit) : 0;
  const risk =
    chance > 0 && t('risk', { chance: formatPercent(Math.max(0.01, Math.round(100 * chance) / 100), language.value) });
  return (
    <div class="reroll-spot">
      <Button
        class={`reroll ${dice.length > 0 ? 'loaded' : ''} ${chance >= 0.3 ? 'risky' : ''} ${target === 'reroll' ? 'pointed' : ''}`}
        isSilent
        isDisabled={dice.length === 0}
        onPress={() => director.reroll()}
      >
        <strong>
          {t('reroll')} {asked && <Cap action="run" />}
        </strong>
        <small>
          {dice.length > 0
            ? t(isPicked ? 'pickedDice' : isFatal ? 'lastChance' : 'spareDice', { count: dice.length })
            : asked && t(lockOnAll(asked) ? 'noReroll' : 'pickDice')}
        </small>
        {asked && (
          <span class="unseen">
            {t('cracksOf', { count: cracks, limit })} {risk} {risk && forgiver && t('riskForgiven')}
          </span>
        )}
      </Button>
      {(cracks > 0 || risk) && (
        <span class="cracks" aria-hidden>
          <DieFace face="crack" />
          {cracks}/{limit}
          {risk && <b>{risk}</b>}
          {risk && forgiver && <Icon name={`charm-${forgiver}`} />}
        </span>
      )}
    </div>
  );
}

function StrikeButton({ session: { director }, target }: DeskProps): VNode {
  const t = useQuestWords();
  const { points: after, effects = [] } = director.preview.value ?? {};
  const isFatal = wouldFall(effects);
  return (
    <Button
      class={`strike ${after ? '' : 'hurry'} ${isFatal ? 'fatal' : ''} ${target === 'strike' ? 'pointed' : ''}`}
      isDefault
      isSilent
      onPress={() => director.give({ type: 'strike' })}
    >
      <strong>{t(after ? 'strike' : 'hurry')}</strong>
      {after && (
        <small>
          {isFatal
            ? t('strikeLoses')
            : after.foe === 0
              ? t('strikeWins')
              : t('strikeDoes', { dealt: damageTo(effects, 'foe'), taken: damageTo(effects, 'hero') })}
        </small>
      )}
    </Button>
  );
}

/** The hero's dice, and the two things to do with them. */
export function Desk(props: DeskProps): VNode {
  const { session, fight } = props;
  const hasButtons = !session.viewer && !isOver(session.director.status.value);
  return (
    <div class="quest-desk">
      <div class="hero-dice" style={{ '--count': fight.dice.length }}>
        {fight.sides.map((_, die) => (
          <HeroDie key={die} {...props} die={die} />
        ))}
      </div>
      {hasButtons && <RerollButton {...props} />}
      {hasButtons && <StrikeButton {...props} />}
    </div>
  );
}
