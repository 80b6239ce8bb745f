import type { VNode } from 'preact';
import { changeLineup, lineupOf } from '../../../../app/dice-duel/lineup';
import { QUEST_FEATS } from '../../../../app/dice-duel/quest.slots';
import { CLASSIC_TALLY } from '../../../../app/dice-duel/tally';
import { transcript } from '../../../../app/dice-duel/transcript';
import type { ClassicDuel } from '../../../../domain/dice-duel/classic-duel';
import { DICE } from '../../../../domain/dice-duel/dice-count';
import transcriptWords from '../../../../locales/en/play/duel-transcript';
import classic from '../../../../modes/dice-duel/classic.mode';
import { useApp } from '../../../../ui/app-context';
import { Button } from '../../../../ui/button';
import { phrasebook } from '../../../../ui/phrasebook';
import { Stepper } from '../../../../ui/rows';
import { useShownRound } from '../../../common/scene-context';
import { CaptionLine, isShowingOwnMove } from '../../caption';
import { ControlDesk, RollButton } from '../../controls';
import { duelRoutes } from '../../duel-routes';
import type { DuelResultProps } from '../../duel-view';
import { LogBox } from '../../log';
import { formatScore, WinnerDialog } from '../../result';
import type { SessionProps } from '../../session';
import { useDuelWords } from '../../words';

/** By the number of moves that have been shown. */
const LESSON = [
  'teachRoll',
  'teachCancel',
  'teachCancel',
  'teachCancel',
  'teachGoal',
  'teachGoal',
  'teachGoal',
] as const;

const useTranscriptWords = phrasebook(transcriptWords, 'duel-transcript');

function Switch({ session: { director } }: SessionProps): VNode {
  return (
    <Button class="toggle" isOn={director.isAutoPlaying.value} onPress={() => director.toggleAutoPlay()}>
      {useDuelWords()('autoPlay')}
    </Button>
  );
}

function Caption({ session: { director, isLesson } }: SessionProps): VNode {
  const t = useDuelWords();
  const moves = director.told.value.length;
  const tip = isLesson && !(moves === 0 && isShowingOwnMove(director)) ? LESSON[moves] : undefined;
  return <CaptionLine tip={tip && t(tip)} tipKey={tip} />;
}

function Log({ session: { director } }: SessionProps<ClassicDuel>): VNode {
  const moves = director.duel.moves.slice(0, director.told.value.length);
  return <LogBox class="classic" entries={transcript(moves, useTranscriptWords().plain)} />;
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

function Controls({ session }: SessionProps): VNode {
  const { director } = session;
  const isSettingUp = director.status.value === 'ready';
  // Against the computer there is nothing to weigh up, so the press that ends one move also makes the next.
  const rollOn = (): void => {
    if (!director.isAsking.value) director.hurry();
    if (director.isAsking.value) director.give('roll');
    else director.hurry();
  };
  return (
    <ControlDesk session={session} stage={isSettingUp}>
      {isSettingUp && <DiceStepper />}
      <RollButton session={session} onPress={rollOn} />
    </ControlDesk>
  );
}

function Result(props: DuelResultProps): VNode {
  const t = useDuelWords();
  const { selection, navigation, saves } = useApp();
  const { difficulty } = useShownRound();
  const { show, points } = props.session.director;
  const knowsQuest = saves.entry(QUEST_FEATS, 'fightsWon').get();
  const playOther = (): void => {
    selection.follow({ game: 'dice-duel', mode: knowsQuest ? 'press' : 'quest' });
    navigation.play({ difficulty });
  };
  return (
    <WinnerDialog
      {...props}
      onward={props.session.opponent && <Button onPress={playOther}>{t(knowsQuest ? 'tryPress' : 'tryQuest')}</Button>}
      facts={[
        [t('rounds'), show.value.exchange.round],
        [t('pointsLeft'), formatScore(points.value)],
      ]}
    />
  );
}

export default duelRoutes({
  mode: classic,
  setupFrom: (lineup) => lineup,
  tallyAt: () => CLASSIC_TALLY,
  roundName: 'round',
  hasGuard: false,
  Switch,
  Caption,
  Log,
  Controls,
  Result,
});
