import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Part } from '../../../../app/loading/part';
import { language } from '../../../../app/words/translations';
import { isOver } from '../../../../domain/core/rules';
import { ACTS, type ActId } from '../../../../domain/dice-duel/quest/content/acts';
import { contentOf } from '../../../../domain/dice-duel/quest/content/editions';
import { faceIn } from '../../../../domain/dice-duel/quest/placing';
import type { Place } from '../../../../domain/dice-duel/quest/state';
import { useApp } from '../../../../ui/app-context';
import { Button } from '../../../../ui/button';
import { formatDay } from '../../../../ui/format';
import { type ActionHandlers, moveFocus } from '../../../../ui/layers';
import { Picture } from '../../../../ui/picture';
import { useLatePart, useOptionalPart } from '../../../../ui/use-part';
import { GameFrame } from '../../../common/game-frame';
import { artPart } from '../../../common/parts';
import { Outcome } from '../../../common/result-dialog';
import { useShownRound } from '../../../common/scene-context';
import { useDuelMenuWords } from '../../menu-words';
import { Arena } from './arena';
import { actFolder, BOSS_MUSIC, ROAD_FOLDER } from './art';
import { Announcer, Caption } from './caption';
import { Choices } from './choices';
import { Desk } from './desk';
import { DiceBag, Placing } from './dice-sheet';
import { FighterSpot } from './fighter';
import { foePicture, Icon } from './pictures';
import { FoePlate, HeroPlate } from './plates';
import type { QuestProps } from './session';
import { wouldFall } from './strike-summary';
import { type LessonStep, lessonStep } from './tips';
import { Trail } from './trail';
import { nameOf, useQuestWords } from './words';
import './quest-screen.css';

const partFor = (act: ActId): Part<object> => artPart({ folders: [actFolder(act), ROAD_FOLDER, BOSS_MUSIC] });
const ACT_ART = { woods: partFor('woods'), caves: partFor('caves'), keep: partFor('keep') };

export interface ScreenProps extends QuestProps {
  readonly result?: (onPlayAgain: () => void) => VNode;
  readonly hasResult: ReadonlySignal<boolean>;
  readonly onRestart: () => void;
}

/** The act's backdrop and tune. The next act's pictures are fetched while this one is played. */
function Scenery({ session: { director } }: QuestProps): VNode {
  const { sound } = useApp();
  const { act, fight } = director.table.value;
  const status = director.status.value;
  const next = ACTS[ACTS.findIndex(({ id }) => id === act) + 1];
  const tune = isOver(status) ? undefined : fight?.rank === 'boss' ? BOSS_MUSIC : actFolder(act);
  useLatePart(ACT_ART[act]);
  useOptionalPart(status === 'ready' ? undefined : next && ACT_ART[next.id]);
  useEffect(() => (tune ? sound.playInterlude(tune) : undefined), [tune]);
  return <Picture key={act} name={`${actFolder(act)}/backdrop`} class="quest-backdrop" />;
}

export function QuestScreen({ session, result, hasResult, onRestart }: ScreenProps): VNode {
  const t = useQuestWords();
  const { director, viewer } = session;
  const [table, isAsking] = [director.table.value, director.isAsking.value];
  const { state, fight, act } = table;
  const day = useApp().round.info.value?.name.daily;
  const [hasBag, setHasBag] = useState(false);
  const [placing, setPlacing] = useState<number>();
  const root = useRef<HTMLDivElement>(null);
  const lesson = isAsking ? lessonStep(state, director.picked.value) : undefined;
  const offer = placing !== undefined && 'offers' in state ? state.offers[placing] : undefined;
  const face = offer && faceIn(offer);

  const focusOn = (target: LessonStep['target'] | 'offer.suggested'): void =>
    moveFocus(
      root.current?.querySelector<HTMLElement>(typeof target === 'number' ? `[data-target="${target}"]` : `.${target}`),
    );
  const hasOffer = useShownRound().keeper?.earlier.peek() !== undefined;
  const canEscape = wouldFall(director.preview.value?.effects ?? []) && director.toReroll.value.length > 0;
  // Each decision begins on Strike, so that Confirm alone plays a whole run, unless Strike would end it.
  useLayoutEffect(() => {
    // The offer of an unfinished round keeps the focus, since a first move would give that round up.
    if (viewer || hasOffer) return;

    focusOn(
      lesson?.target ??
        (!fight
          ? 'offer.suggested'
          : isAsking && (canEscape || director.picked.value.length > 0)
            ? 'reroll'
            : 'strike'),
    );
    session.explained.value = undefined;
  }, [director.told.value, lesson?.target, fight === undefined]);

  const hurry = (event: Event): void => {
    if (isAsking) return;
    event.stopPropagation();
    director.hurry();
  };
  const on: ActionHandlers = {
    run: () => (isAsking ? fight && director.reroll() : director.hurry()),
    undo: () => setHasBag(true),
    down: () =>
      document.activeElement?.matches('.hero-die') === true &&
      focusOn(director.picked.value.length > 0 ? 'reroll' : 'strike'),
  };
  const place = (at: Place): void => {
    setPlacing(undefined);
    director.give({ type: 'choose', option: placing ?? 0, place: at });
  };

  return (
    <>
      <Scenery session={session} />
      <GameFrame
        title={useDuelMenuWords().plain('quest')}
        status={
          <div class="quest-status">
            {day ? (
              <strong class="of-the-day">
                {t('daily')} <small>{formatDay(day, language.value)}</small>
              </strong>
            ) : (
              <strong>{nameOf('act', act)}</strong>
            )}
            <Trail fightsWon={state.fightsWon} />
          </div>
        }
        tools={
          <Button class="round bag" label={t.plain('yourDice')} onPress={() => setHasBag(true)}>
            <Icon name="bag" />
          </Button>
        }
        on={on}
        onRestart={onRestart}
        viewer={viewer}
      >
        <div
          ref={root}
          class={`quest ${fight ? 'fighting' : 'choosing'} ${director.guard.isOpen.value || viewer ? '' : 'guarded'}`}
          inert={viewer !== undefined}
          onClickCapture={hurry}
        >
          <HeroPlate session={session} />
          <FighterSpot session={session} who="hero" picture={`dice-duel/${state.setup.hero}`} />
          {fight && (
            <>
              <FoePlate session={session} fight={fight} />
              <FighterSpot
                session={session}
                who="foe"
                picture={foePicture(contentOf(state), fight.foe)}
                rank={fight.rank}
              />
              <Arena session={session} fight={fight} />
              <Desk session={session} fight={fight} target={lesson?.target} />
            </>
          )}
          {!fight && state.phase !== 'fight' && state.phase !== 'over' && (
            <Choices key={director.told.value.number} session={session} state={state} onPlace={setPlacing} />
          )}
          <Caption session={session} lesson={lesson} />
          <Announcer session={session} lesson={lesson} />
        </div>
      </GameFrame>
      {face && <Placing state={state} item={face} onPlace={place} onCancel={() => setPlacing(undefined)} />}
      {hasBag && <DiceBag table={table} onClose={() => setHasBag(false)} />}
      {hasResult.value && <Outcome>{result?.(onRestart)}</Outcome>}
    </>
  );
}
