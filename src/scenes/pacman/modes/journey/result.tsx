import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { LEVEL_COUNTS } from '../../../../app/pacman/catalogue';
import { targetMs, worldOfMaze } from '../../../../app/pacman/journey/levels';
import { addMarks, STAR, STAR_KINDS, starsIn, type World, worldOf } from '../../../../app/pacman/journey/progress';
import { language } from '../../../../app/words/translations';
import { DIFFICULTIES, type Difficulty } from '../../../../domain/core/difficulty';
import { ticksToMs } from '../../../../domain/core/ticks';
import type { Journey } from '../../../../domain/pacman/journey/journey';
import { ghostPicture } from '../../../../entities/pacman/pictures';
import { useApp } from '../../../../ui/app-context';
import { Button } from '../../../../ui/button';
import { formatTime } from '../../../../ui/format';
import { Picture } from '../../../../ui/picture';
import { useOptionalPart } from '../../../../ui/use-part';
import { useCommonWords } from '../../../../ui/words';
import { artPart } from '../../../common/parts';
import { ResultDialog } from '../../../common/result-dialog';
import type { MazeRequest, ResultProps } from '../../play/maze-view';
import { type Race, RaceVerdict, raceVerdict } from '../../play/race-verdict';
import { usePacmanWords } from '../../words';
import { journeyGoal } from './goal';
import { MapOpener } from './map-opener';
import { ideaOfLevel, titleOfLevel, useJourneyWords } from './words';

/** After this many losses in a row, a level may be skipped. */
const LOSSES_TO_SKIP = 3;
const LOSSES_TO_EASE = 2;
const STAR_MS = 220;
/** A time that misses its star by no more than this is told so. */
const NEAR_MISS_MS = 3000;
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

function EarnedStars({
  earned,
  before,
  target,
  timeMs,
}: Pick<JourneyResultProps, 'earned' | 'before'> & Record<'target' | 'timeMs', number>): VNode {
  const { sound } = useApp();
  const t = useJourneyWords();
  useEffect(() => {
    const timers = STAR_KINDS.flatMap((kind, place) =>
      earned & STAR[kind] ? setTimeout(() => sound.play('pacman/extras/star', 2 ** (place / 3)), place * STAR_MS) : [],
    );
    return () => timers.forEach(clearTimeout);
  }, []);
  return (
    <ul class="earned-stars">
      {STAR_KINDS.map((kind, place) => {
        const [isFresh, isMet] = [earned & STAR[kind], (earned | before) & STAR[kind]];
        return (
          <li key={kind} class={`${isMet ? 'met' : ''} ${isFresh ? 'fresh' : ''}`} style={{ '--place': place }}>
            <Picture name="ui/star" class={isMet ? '' : 'unearned'} />
            {t(`star ${kind}`, { seconds: target / 1000 })}
            {kind === 'quick' && !isMet && timeMs - target <= NEAR_MISS_MS && (
              <small>
                {t('tooSlow', {
                  seconds: Math.max(0.1, Math.ceil((timeMs - target) / 100) / 10).toLocaleString(language.value),
                })}
              </small>
            )}
            {isMet && !isFresh ? (
              <small>{t('earnedBefore')}</small>
            ) : (
              <span class="unseen">{t(isMet ? 'earned' : 'notEarned')}</span>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function NewWorld({ world }: { readonly world: World }): VNode {
  const t = useJourneyWords();
  useOptionalPart(useMemo(() => artPart({ folders: [`pacman/world-${world}`] }), [world]));
  return (
    <p class="new-world">
      <Picture name={`pacman/world-${world}/backdrop`} class="" />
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
  const [t, pacman, common] = [useJourneyWords(), usePacmanWords(), useCommonWords()];
  const [hasMap, setHasMap] = useState(false);
  const { number, difficulty, friend } = request;
  const { boss, board } = round;
  const [isWon, timeMs, target] = [round.status === 'won', ticksToMs(round.tick), targetMs(number, difficulty)];
  const next = number > 0 && number < LEVEL_COUNTS.journey ? number + 1 : undefined;
  const isEnd = isWon && number === LEVEL_COUNTS.journey;
  const world = worldOfMaze(round.setup.maze);
  const race: Race | undefined =
    friend &&
    (isWon && friend.timeMs !== undefined
      ? { unit: 'ms', own: timeMs, friend: friend.timeMs }
      : isWon || friend.timeMs !== undefined
        ? undefined
        : { unit: 'points', own: round.score, friend: friend.score });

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
  const easier = losses >= LOSSES_TO_EASE && number > 0 && DIFFICULTIES[DIFFICULTIES.indexOf(difficulty) - 1];
  const playEasier = (to: Difficulty): void => {
    selection.follow({ game: 'pacman', mode: 'journey', level: number });
    selection.chooseDifficulty(to);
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
            {easier && (
              <Button onPress={() => playEasier(easier)}>{pacman('tryEasier', { difficulty: common(easier) })}</Button>
            )}
            {next && losses >= LOSSES_TO_SKIP && <Button onPress={skip}>{t('skip')}</Button>}
            {number > 0 && (
              <Button onPress={() => setHasMap(true)}>
                <Picture name="ui/map" /> {t('mapShort')}
              </Button>
            )}
          </>
        }
      >
        {isWon && target && <EarnedStars {...{ earned, before, target, timeMs }} />}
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
