import type { ComponentChildren, VNode } from 'preact';
import { ideaOf } from '../../../../app/robot-lab/lessons';
import { alarmFault } from '../../../../app/robot-lab/uncaught';
import { type Card, orderOf, steers } from '../../../../domain/robot-lab/cards';
import type { Edit } from '../../../../domain/robot-lab/edit-hint';
import { STEP_LIMIT } from '../../../../domain/robot-lab/trace';
import { speakersOf, valuesIn } from '../../../../entities/robot-lab/cargo';
import { useApp } from '../../../../ui/app-context';
import { Button } from '../../../../ui/button';
import { Cap } from '../../../../ui/hints';
import { Picture } from '../../../../ui/picture';
import { CardHelp, nameOf, titleOf, useCardWords } from '../../card-face';
import { useFloorWords } from '../../floor-words';
import type { PuzzleFraming } from './puzzle-request';
import type { PuzzleSession } from './puzzle-session';

type Words = ReturnType<typeof useFloorWords>;

function endless({ playback }: PuzzleSession, t: Words): ComponentChildren {
  const isAtLimit = playback.run.steps.length >= STEP_LIMIT;
  return [
    <Picture key="dizzy" name="robot-lab/dizzy" class="icon dizzy" />,
    ' ',
    isAtLimit ? t('tooManySteps', { limit: STEP_LIMIT }) : t('endless'),
  ];
}

/** Names the first thing that the truck did not get. */
function failure(session: PuzzleSession, t: Words): ComponentChildren {
  const { end, test, isEndless } = session.playback.run;
  const { difference } = session.floor;
  if (isEndless) return endless(session, t);
  const fault = alarmFault(session.puzzle, session.playback.run);
  if (fault && end.alarm) return t(`failed ${fault}`, { robot: titleOf(end.alarm.robot) });
  if (!difference) return undefined;
  if (difference.kind === 'lamp')
    return t(end.power[difference.robot] ? 'shouldBeOff' : 'shouldBeOn', { robot: titleOf(difference.robot) });
  if (difference.kind === 'extra-line') return t(test.want.said?.length ? 'saidTooMuch' : 'shouldBeSilent');
  if (difference.kind === 'belt' || difference.kind === 'line') {
    const [wanted, got] =
      difference.kind === 'belt'
        ? [test.want.belt, end.belt]
        : [test.want.said, end.said].map((lines) => valuesIn(lines?.[difference.place] ?? ''));
    const [value, instead] = [wanted?.[difference.index], got?.[difference.index]];
    if (value === undefined) return t('crateTooMany', { value: instead ?? 0 });

    return instead === undefined ? t('crateMissing', { value }) : t('crateDiffers', { value, instead });
  }
  const line = session.floor.needs.cargoes[session.playback.test.value]?.[difference.place];
  const robot = titleOf(line?.kind === 'line' ? line.robot : (speakersOf(session.puzzle)[0] ?? 'r2d2'));
  if (difference.kind === 'unsaid') return t('unsaid', { robot });
  return t(test.want.said?.length === 1 && end.said.length > 1 ? 'onlySpeaker' : 'wrongSpeaker', { robot });
}

function advice(edit: Edit, cards: readonly Card[], name: (card: Card) => string, t: Words): ComponentChildren {
  const there = cards[edit.place];
  const other = there ? name(there) : '';
  if (edit.type === 'remove') return t('hintRemove', { card: other, place: edit.place + 1 });
  const card = name(edit.card);
  if (edit.type === 'replace') return t('hintReplace', { card, other });
  if (!there) return t('hintAppend', { card });
  return edit.place === 0 ? t('hintInFront', { card }) : t('hintInsert', { card, other });
}

interface HelpLineProps {
  readonly session: PuzzleSession;
  readonly framing: PuzzleFraming;
}

/** One line that says whatever helps most just now. */
export function HelpLine({ session, framing }: HelpLineProps): VNode {
  const t = useFloorWords();
  const cardWords = useCardWords();
  const device = useApp().input.device.value;
  const { editor, playback, help, puzzle, seeker, hintedEdit, isGuided } = session;
  const remark = session.remark.value;
  const answer = seeker.answer.value;
  const looked = session.looked.value;
  const fault = remark === 'failed' && playback.verdicts.value[playback.test.value] === false && failure(session, t);
  const delivery = { number: playback.test.value + 1, count: puzzle.tests.length };
  const helpOn = (card: Card): VNode => <CardHelp card={card} among={[...puzzle.fixed, ...puzzle.cards]} />;
  const say = (): [tone: string, words: ComponentChildren] => {
    const { step, run, isRunning } = playback;
    const which = delivery.number > 1 && [<b key="which">{t('otherTruck')}</b>, ' '];
    if (fault) return [run.isEndless ? 'hint' : 'failed', [which, fault]];
    if (remark === 'hintLater') return ['hint', t(remark, { count: session.runsBeforeHints })];
    if (remark && remark !== 'failed') return ['failed', t(remark, { slots: help.slots })];
    if (editor.picked.value !== undefined) {
      const hasKeys = device === 'keyboard' || device === 'pad';
      return ['', [t('picked'), hasKeys && [' ', <Cap key="erase" action="erase" />, ' ', t('remove')]]];
    }
    // The guide is always there, so it makes way for a card's own words.
    if (hintedEdit && !(isGuided && looked)) {
      const count = isGuided ? 0 : (seeker.hint?.editsToGo ?? 0) - 1;
      const move = advice(hintedEdit, editor.cards.value, (card) => nameOf(card, cardWords), t);
      return ['hint', [move, count > 0 && [' ', t('hintMore', { count })]]];
    }
    if (answer && !isGuided) return typeof answer === 'string' ? ['', t(answer)] : ['hint', t('hintRun')];

    if (isRunning.value && playback.hasShownCatch) return ['ready', t('caught')];
    if (isRunning.value || session.status.value === 'won') return ['', t('deliveryOf', delivery)];
    if (session.looksRight && !looked) return ['ready', t('looksRight')];
    if (looked) return ['', helpOn(looked.card)];
    if (session.floor.difference) return ['failed', failure(session, t)];
    if (help.showsBelt && playback.isAtEnd && editor.cards.value.length > 0) {
      if (run.isEndless) return ['hint', endless(session, t)];
      // With a Catch on offer, an alarm may be on purpose.
      if (run.end.alarm && alarmFault(puzzle, run) !== run.end.alarm.kind) return ['failed', failure(session, t)];
      if (run.passes) return ['', t('fillsOne', delivery)];
    }
    const { news } = session;
    if (news === 'moving') return ['', t('new moving')];
    // A finger cannot hover, so the card that has just run explains itself.
    if (step && (device === 'touch' || steers(step.card) || orderOf(step.card).action === 'catch'))
      return ['', helpOn(step.card)];
    if (news) return ['', t(`new ${news}`, puzzle)];
    return ['', framing.idea?.(session) ?? t(`idea ${ideaOf(puzzle)}`)];
  };
  const [tone, words] = say();
  return (
    <div class={`help-line ${tone}`}>
      {/* A fault stays until the player's next move, so a card's words stand above it. */}
      {fault && looked && <span class="card-tip">{helpOn(looked.card)}</span>}
      <span role="status">{words}</span>
      {session.suggestsHint && (
        <Button onPress={() => session.askForHint()}>
          <Picture name="ui/bulb" /> {t('wantHint')}
        </Button>
      )}
    </div>
  );
}
