import { lazyPart } from '../../app/loading/part';
import { useOptionalPart } from '../../ui/use-part';
import type { Goal } from '../badges/goal';
import { BADGES } from '../badges/late-badges';
import { DAILY } from '../daily/part';
import { StorageWarning } from './saving';
import './result-dialog.css';
import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { useApp } from '../../ui/app-context';
import { Button, Tool } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { ShareDialog } from '../../ui/share-dialog';
import { useCommonWords } from '../../ui/words';
import { ReplayCheck } from './replay-check';
import { useReplayWords } from './replay-words';
import { useShownRound } from './scene-context';

interface ResultDialogProps {
  readonly title: ComponentChildren;
  readonly crest: ComponentChildren;
  readonly children: ComponentChildren;
  readonly onPlayAgain: () => void;
  /** For that button, where there is more to say than "Play again". `label` is what a screen reader says. */
  readonly again?: { readonly text: ComponentChildren; readonly label: string };
  /** A button that leads on, such as to the next level. */
  readonly onward?: ComponentChildren;
  /** A button that comes first, where playing the same thing again is not what most players want. */
  readonly lead?: ComponentChildren;
  /** Whether to cheer, where that does not simply follow from winning. */
  readonly isTriumph?: boolean;
  /** The mode's own next goal. Without one, the nearest badge is shown. */
  readonly goal?: Goal;
  readonly class?: string;
}

const OutcomeContext = createContext<VNode | undefined>(undefined);

/** Goes around a game's result screen, so that the round's replay can take it along and show it again. */
export function Outcome({ children }: { readonly children: ComponentChildren }): VNode {
  return <OutcomeContext.Provider value={<Outcome>{children}</Outcome>}>{children}</OutcomeContext.Provider>;
}

const LEADERBOARD = lazyPart(() => import('../host/leaderboard'));

const CONFETTI = 44;

/** It falls once. Steps of the golden ratio spread the pieces evenly, with no pattern to see. */
function Confetti(): VNode {
  return (
    <div class="confetti">
      {Array.from({ length: CONFETTI }, (_, piece) => (
        <i
          key={piece}
          style={{ '--across': (piece * 0.618) % 1, '--late': piece / CONFETTI, '--spin': ((piece * 7) % 5) - 2.5 }}
        />
      ))}
    </div>
  );
}

export function ResultDialog({
  title,
  crest,
  children,
  onPlayAgain,
  again,
  onward,
  lead: ownLead,
  isTriumph,
  goal,
  class: className = '',
}: ResultDialogProps): VNode {
  const app = useApp();
  const t = useCommonWords();
  const replayWords = useReplayWords();
  const [isSharing, setSharing] = useState(false);
  const [isWatching, setWatching] = useState(false);
  const outcome = useContext(OutcomeContext);
  const replays = useShownRound();
  const badges = useOptionalPart(BADGES);
  const { watched } = replays;
  const code = watched?.code ?? app.round.progress.value?.replay;
  const cheers = isTriumph ?? (watched?.result.outcome ?? app.round.status.value) === 'won';
  const name = watched ? undefined : app.round.info.value?.name;
  const day = name?.daily;
  const daily = useOptionalPart(day ? DAILY : undefined);
  const isOwn = !watched || watched.resultScreen !== undefined;
  const leaderboard = isOwn ? app.hosting.wishes.leaderboard : undefined;
  const board = useOptionalPart(leaderboard && LEADERBOARD);
  const lead =
    day && app.hosting.shows('daily') ? (
      <Button isDefault onPress={() => app.navigation.openDaily(day)}>
        {t('daily')}
      </Button>
    ) : (
      ownLead
    );
  const openMenu = (): void => app.navigation.openMenu();

  return (
    <>
      <Dialog
        class={`result ${cheers ? 'won' : 'lost'} ${className}`}
        title={title}
        crest={crest}
        on={{ back: openMenu }}
        aside={board && leaderboard && <board.LeaderboardTable {...leaderboard} />}
        buttons={
          <>
            {lead}
            <Button isDefault={!lead} label={again?.label} onPress={onPlayAgain}>
              {' '}
              {again?.text ?? t('playAgain')}
            </Button>
            {onward}
            <Button onPress={openMenu}>{t('menu')}</Button>
            {code && (
              <span class="dialog-corner">
                <Tool picture="replay" label={replayWords.plain('watch')} onPress={() => setWatching(true)} />
                {app.hosting.shows('share') && (
                  <Tool picture="share" label={replayWords.plain('share')} onPress={() => setSharing(true)} />
                )}
              </span>
            )}
          </>
        }
      >
        {children}
        {daily && day && <daily.DailyResult day={day} game={name.game} />}
        {badges && <badges.Gains goal={goal} />}

        {!watched && <StorageWarning />}
      </Dialog>
      {code && isSharing && (
        <ShareDialog title={replayWords('share')} kind="replay" code={code} onClose={() => setSharing(false)} />
      )}
      {code && isWatching && (
        <ReplayCheck
          open={() => replays.openReplay(code, outcome)}
          onPassed={(route) => app.navigation.open(route())}
          onClose={() => setWatching(false)}
        />
      )}
      {cheers && !watched && <Confetti />}
    </>
  );
}

/** Figures side by side, each under its name. Those without a value are left out. */
export function Facts({
  items,
}: {
  readonly items: readonly (readonly [name: ComponentChildren, value: ComponentChildren])[];
}): VNode {
  return (
    <dl class="facts">
      {items.map(
        ([name, value], index) =>
          value !== undefined && (
            <div key={index}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
