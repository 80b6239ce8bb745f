import { useState } from 'preact/hooks';
import { contrastIn } from '../../../../app/robot-lab/contrast';
import { AlarmExample } from './alarm-example';
import './overview.css';
import type { VNode } from 'preact';
import { type Card, orderOf, type RobotName } from '../../../../domain/robot-lab/cards';
import { MAGIC_VALUE } from '../../../../domain/robot-lab/exceptions';
import type { CargoItem } from '../../../../entities/robot-lab/cargo';
import { type CrateScale, crateColour, crateScale } from '../../../../entities/robot-lab/crate-scale';
import { Button } from '../../../../ui/button';
import { Dialog } from '../../../../ui/dialog';
import { Picture } from '../../../../ui/picture';
import { CardFace, CardHelp, titleOf } from '../../card-face';
import { useFloorWords } from '../../floor-words';
import { useLabWords } from '../../words';
import { EXAMPLE_BELT, exampleOf } from './card-example';
import { factsOf, verdictPicture } from './delivery-facts';
import type { PuzzleSession } from './puzzle-session';
import { scaleOf } from './puzzle-stage';

function Crates({ values, scale }: { readonly values: readonly number[]; readonly scale: CrateScale }): VNode {
  return (
    <span class="crate-row">
      {values.map((value, index) => (
        <b
          key={index}
          class={value === MAGIC_VALUE ? 'trouble' : ''}
          style={{ '--level': scale(value), '--colour': crateColour(scale(value), 73) }}
        >
          {String(value).replace('-', '−')}
        </b>
      ))}
      {values.length === 0 && <Picture name="robot-lab/nothing" />}
    </span>
  );
}

function Switched({ robot, isOn }: { readonly robot: RobotName; readonly isOn: boolean }): VNode {
  return (
    <span class="switched">
      <Picture name={`robot-lab/${robot}-head`} />
      <Picture name={isOn ? 'ui/bulb' : 'ui/moon'} />
    </span>
  );
}

interface WantedProps {
  readonly item: CargoItem;
  readonly scale: CrateScale;
  /** Beside a spoken line, a row of crates has to say what it is. */
  readonly hasSpeech: boolean;
}

function Wanted({ item, scale, hasSpeech }: WantedProps): VNode {
  const t = useFloorWords();
  if (item.kind === 'silence') return <Picture name="robot-lab/silence" />;
  if (item.kind === 'lamp') return <Switched {...item} />;
  const crates = <Crates values={item.values} scale={scale} />;
  if (!hasSpeech) return crates;
  return (
    <span class={`wanted wanted-${item.kind}`}>
      <small>
        {item.kind === 'belt' ? (
          t('endBelt')
        ) : (
          <>
            <Picture name={`robot-lab/${item.robot}-head`} /> {t('says', { robot: titleOf(item.robot) })}
          </>
        )}
      </small>
      {crates}
    </span>
  );
}

const isCatch = (card: Card): boolean => orderOf(card).action === 'catch';

/** Each card with its sentence and, if it changes a belt by itself, an example. Catch needs most explaining, and comes first. */
function CardLegend({
  cards,
  among = cards,
}: {
  readonly cards: readonly Card[];
  readonly among?: readonly Card[];
}): VNode {
  return (
    <ul class="card-legend">
      {cards
        .toSorted((one, other) => Number(isCatch(other)) - Number(isCatch(one)))
        .map((card) => {
          const order = orderOf(card);
          const belt = exampleOf(card);
          const scale = crateScale([...EXAMPLE_BELT, ...(belt ?? [])]);
          return (
            <li key={card}>
              <span aria-hidden>
                <CardFace card={card} />
              </span>
              <p>
                <CardHelp card={card} among={among} />
              </p>
              {order.action === 'catch' && <AlarmExample kind={order.kind} />}
              {belt && (
                <span class="card-example" aria-hidden>
                  <Crates values={EXAMPLE_BELT} scale={scale} />
                  <Picture name="robot-lab/onward" />
                  <Crates values={belt} scale={scale} />
                </span>
              )}
            </li>
          );
        })}
    </ul>
  );
}

export interface NewCardsProps {
  readonly cards: readonly Card[];
  /** All of the puzzle's cards. */
  readonly among: readonly Card[];
  /** The player has jumped ahead in the campaign. */
  readonly isAhead?: boolean;

  readonly onClose: () => void;
}

export function NewCards({ cards, among, isAhead, onClose }: NewCardsProps): VNode {
  const t = useFloorWords();
  return (
    <Dialog
      class="overview"
      title={t('newCards')}
      onClose={onClose}
      buttons={
        <Button isDefault onPress={onClose}>
          {t('gotIt')}
        </Button>
      }
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys and pads scroll it */}
      <div class="overview-list" data-scrolls tabIndex={0}>
        {isAhead && <p class="too-soon">{t('jumpedAhead')}</p>}
        <CardLegend cards={cards} among={among} />
      </div>
    </Dialog>
  );
}

/** Every delivery, one under the other, so that their rule can be seen. Pressing one brings it to the floor. */
export function Overview({
  session,
  onClose,
}: {
  readonly session: PuzzleSession;
  readonly onClose: () => void;
}): VNode {
  const t = useFloorWords();
  const lab = useLabWords();
  const { puzzle, playback } = session;
  const { needs } = session.floor;
  const [showsCards, setShowsCards] = useState(false);
  const contrast = contrastIn(puzzle);
  const all = [...puzzle.tests.entries()];
  const groups = contrast
    ? [false, true].map((has) => ({
        heading: t(has ? `with ${contrast.kind}` : `without ${contrast.kind}`),
        deliveries: all.filter(([, test]) => contrast.has(test) === has),
      }))
    : [{ heading: undefined, deliveries: all }];
  // What all deliveries share says nothing about their rule.
  const showsPower = new Set(puzzle.tests.map(({ on = [] }) => on.join())).size > 1;
  const hasSpeech = puzzle.tests.some(({ want }) => want.said?.length);
  const row = ([index, test]: (typeof all)[number]): VNode => {
    const scale = scaleOf(puzzle, test);
    const show = (): void => {
      session.showDelivery(index);
      onClose();
    };
    return (
      <Button key={index} isFirst={index === playback.test.value} label={factsOf(session, index, t)} onPress={show}>
        <span class="delivery-tab">
          <Picture name={verdictPicture(playback.verdicts.value[index])} />
          {index + 1}
        </span>
        <span class="load">
          {showsPower && test.on?.map((robot) => <Switched key={robot} robot={robot} isOn />)}
          <Crates values={test.belt} scale={scale} />
        </span>
        <Picture name="robot-lab/onward" />
        <span class="load">
          {needs.cargoes[index]?.map((item, place) => (
            <Wanted key={place} item={item} scale={scale} hasSpeech={hasSpeech} />
          ))}
        </span>
      </Button>
    );
  };
  return (
    <Dialog
      class="overview"
      title={showsCards ? lab('palette') : t('deliveries')}
      onClose={onClose}
      buttons={
        <>
          <Button onPress={() => setShowsCards(!showsCards)}>{showsCards ? t('deliveries') : lab('palette')}</Button>
          <Button onPress={onClose}>{lab('close')}</Button>
        </>
      }
    >
      <div key={String(showsCards)} class="overview-list" data-scrolls tabIndex={showsCards ? 0 : undefined}>
        {showsCards ? (
          <CardLegend cards={[...new Set([...puzzle.fixed, ...puzzle.cards])]} />
        ) : (
          <>
            <p>{t('oneRow')}</p>
            {groups.map(({ heading, deliveries }) => [
              heading && <h3 key="heading">{heading}</h3>,
              deliveries.map(row),
            ])}
          </>
        )}
      </div>
    </Dialog>
  );
}
