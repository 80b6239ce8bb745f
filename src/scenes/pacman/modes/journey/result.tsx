import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LEVEL_COUNTS } from '../../../../app/pacman/catalogue';
import { targetMs, worldOfMaze } from '../../../../app/pacman/journey/levels';
import { addMarks, STAR, starsIn, type World, worldOf } from '../../../../app/pacman/journey/progress';
import { language } from '../../../../app/words/translations';
import { ticksToMs } from '../../../../domain/core/ticks';
import type { Journey } from '../../../../domain/pacman/journey/journey';
import { ghostPicture } from '../../../../entities/pacman/pictures';
import { useApp } from '../../../../ui/app-context';
import { Button } from '../../../../ui/button';
import { formatTime } from '../../../../ui/format';
import { Picture } from '../../../../ui/picture';
import { useFolderOf } from '../../../../ui/use-folder-of';
import { ResultDialog } from '../../../common/result-dialog';
import type { MazeRequest, ResultProps } from '../../play/maze-view';
import { type Race, RaceVerdict, raceVerdict } from '../../play/race-verdict';
import { TryEasier } from '../../play/try-easier';
import { usePacmanWords } from '../../words';
import { EarnedStars } from './earned-stars';
import { journeyGoal } from './goal';
import { MapOpener } from './map-opener';
import { ideaOfLevel, titleOfLevel, useJourneyWords } from './words';

/** After this many losses in a row, a level may be skipped. */
const LOSSES_TO_SKIP = 3;
const LOSSES_TO_EASE = 2;

/** The ghosts that a loss has advice about. */
const CATCHERS = ['follower', 'smart-ghost', 'dumb-ghost'] as const;

interface JourneyResultProps extends ResultProps {
  readonly request: MazeRequest;
  readonly round: Journey;
  /** As bits: the stars of this round, and those that the level had before it. */
  readonly earned: number;
  readonly before: number;
  /** In a row, counting this round. */
  readonly losses: number;
}

/** Two wins are compared by time, and two losses by score. Otherwise there is nothing to compare. */
function raceWith(friend: NonNullable<MazeRequest['friend']>, round: Journey): Race | undefined {
  const isWon = round.status === 'won';
  if (friend.timeMs === undefined)
    return isWon ? undefined : { unit: 'points', own: round.score, friend: friend.score };
  return isWon ? { unit: 'ms', own: ticksToMs(round.tick), friend: friend.timeMs } : undefined;
}

function NewWorld({ world }: { readonly world: World }): VNode {
  const t = useJourneyWords();
  const backdrop = `pacman/world-${world}/backdrop`;
  useFolderOf(backdrop);
  return (
    <p class="new-world">
      <Picture name={backdrop} class="" />
      <b>{t('newWorld', { world: t.plain(`world ${world}`) })}</b>
    </p>
  );
}

export function JourneyResult({
  request,
  round,
  earned,
  before,
  losses,
  onPlayAgain,
  lead,
}: JourneyResultProps): VNode {
  const { saves, selection, navigation } = useApp();
  const [t, pacman] = [useJourneyWords(), usePacmanWords()];
  const [hasMap, setHasMap] = useState(false);
  const { number, difficulty, friend } = request;
  const { boss, board } = round;
  const [isWon, timeMs, target] = [round.status === 'won', ticksToMs(round.tick), targetMs(number, difficulty)];
  const next = number > 0 && number < LEVEL_COUNTS.journey ? number + 1 : undefined;
  const isEnd = isWon && number === LEVEL_COUNTS.journey;
  const world = worldOfMaze(round.setup.maze);
  const race = friend && raceWith(friend, round);

  const play = (mode: string, level?: number) => (): void => {
    selection.follow({ game: 'pacman', mode, level });
    navigation.play({ difficulty });
  };
  const skip = (): void => {
    addMarks(saves, number, STAR.skipped);
    play('journey', next)();
  };
  const onward = isWon && (next || isEnd) && (
    <Button isDefault onPress={next ? play('journey', next) : play('rush')}>
      {t(next ? 'onward' : 'toRush')}
    </Button>
  );
  const catcher = boss ? undefined : CATCHERS.find((kind) => kind === round.catcher?.kind);
  const advice = catcher ? t(`caughtBy ${catcher}`) : number > 0 && ideaOfLevel(number);
  const playEasier = (): void => {
    selection.follow({ game: 'pacman', mode: 'journey', level: number });
    navigation.play();
  };
  const newWorld = isWon && next && worldOf(next) !== world ? worldOf(next) : undefined;
  const title = !isWon ? 'outOfHearts' : boss ? 'bossBeaten' : 'cleared';

  return (
    <>
      <ResultDialog
        class="journey-result"
        title={t(title, { boss: t.plain(`boss ${world}`) })}
        crest={
          (isWon ? boss : round.catcher?.kind === 'boss') ? (
            <Picture name={`pacman/world-${world}/boss`} class={isWon ? 'boss beaten' : 'boss'} />
          ) : (
            <Picture name={isWon ? 'ui/trophy' : ghostPicture(round.catcher?.kind ?? 'smart-ghost')} />
          )
        }
        isTriumph={isWon && (!race || raceVerdict(race).outcome === 'won')}
        goal={target ? journeyGoal(saves, number, target) : undefined}
        lead={lead ?? (onward || undefined)}
        onPlayAgain={onPlayAgain}
        onward={
          <>
            {number > 0 && losses >= LOSSES_TO_EASE && <TryEasier than={difficulty} onPlay={playEasier} />}
            {next && losses >= LOSSES_TO_SKIP && <Button onPress={skip}>{t('skip')}</Button>}
            {number > 0 && (
              <Button onPress={() => setHasMap(true)}>
                <Picture name="ui/map" /> {t('mapShort')}
              </Button>
            )}
          </>
        }
      >
        {isWon && target && <EarnedStars {...{ earned, before, timeMs }} targetMs={target} />}
        {race && <RaceVerdict race={race} friendSpeed={friend?.speed} />}
        {!isWon && (
          <p class="badge plain">
            {boss
              ? t('hitsLeft', { count: round.tuning.bossHits - boss.hits })
              : pacman('dotsLeft', { count: board.dots.size })}
          </p>
        )}
        <p>
          {isWon ? t('yourTime', { time: formatTime(timeMs, language.value) }) : advice}
          {isWon && number > 0 && [' · ', t('starCount', starsIn(saves))]}
          {isEnd && [' · ', <b key="end">{t('journeyDone')}</b>]}
          {isWon && next && !newWorld && [' · ', <b key="next">{t('upNext', { title: titleOfLevel(next) })}</b>]}
        </p>
        {newWorld && <NewWorld world={newWorld} />}
      </ResultDialog>
      {hasMap && (
        <MapOpener here={isWon ? (next ?? number) : number} difficulty={difficulty} onClose={() => setHasMap(false)} />
      )}
    </>
  );
}
