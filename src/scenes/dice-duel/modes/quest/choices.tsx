import type { ComponentChildren, VNode } from 'preact';
import { language } from '../../../../app/words/translations';
import { contentOf } from '../../../../domain/dice-duel/quest/content/editions';
import type { EventId } from '../../../../domain/dice-duel/quest/content/events';
import { defaultCommand } from '../../../../domain/dice-duel/quest/hints';
import { isLegal } from '../../../../domain/dice-duel/quest/quest';
import type { Item, Offer, QuestState, Road } from '../../../../domain/dice-duel/quest/state';
import { strengthOf } from '../../../../domain/dice-duel/quest/turn';
import { Button } from '../../../../ui/button';
import { formatPercent } from '../../../../ui/format';
import { Picture, withIcons } from '../../../../ui/picture';
import { ROAD_FOLDER } from './art';
import { nameOfItem } from './narration';
import { DieFace, foePicture, Icon } from './pictures';
import type { QuestProps } from './session';
import { lacksPoisonFor, suggestedOption } from './tips';
import { nameOf, ruleOf, storyOf, useQuestWords } from './words';

// What is chosen between fights: a reward, a road, and what to do at a camp or an event.
import './choices.css';

type ChoiceState = Extract<QuestState, { phase: 'reward' | 'road' | 'camp' | 'event' }>;

const stopPicture = (event?: EventId): string => `${ROAD_FOLDER}/${event ? `event-${event}` : 'camp'}`;

function ItemPicture({ item }: { readonly item: Item }): VNode {
  if (item.type === 'charm') return <Icon name={`charm-${item.charm}`} class="" />;
  if (item.type !== 'face') return <Icon name={item.type === 'max-points' ? 'charm-apple' : 'face-heart'} class="" />;
  return (
    <span class="stack">
      <DieFace face={item.face} />
      {item.copies > 1 && <b aria-hidden>×{item.copies}</b>}
    </span>
  );
}

function ruleOfItem(state: QuestState, item: Item): ComponentChildren {
  const [t, content, { points, maxPoints }] = [useQuestWords.now(), contentOf(state), state.hero];
  if (item.type === 'face')
    return [ruleOf(content, 'face', item.face), ' ', <i key="on">{t('onDice', { count: item.copies })}</i>];
  if (item.type === 'charm')
    return [
      ruleOf(content, 'charm', item.charm),
      ' ',
      <i key="kind">{t(lacksPoisonFor(state, item.charm) ? 'needsPoison' : 'isCharm')}</i>,
    ];
  if (item.type === 'max-points') return t('growsTo', { count: maxPoints + item.amount });
  if (item.type === 'points' && points === maxPoints) return t('isUnhurt');
  return item.type === 'points' && t('healsTo', { count: Math.min(maxPoints, points + item.amount), maxPoints });
}

function OfferFace({
  state,
  offer: { gains, cost, chance },
}: {
  readonly state: QuestState;
  readonly offer: Offer;
}): VNode {
  const t = useQuestWords();
  const { points, maxPoints } = state.hero;
  const healing = points === maxPoints && gains.length === 1 && !cost ? 'walkOn' : 'heal';
  const shrunk = cost?.type === 'max-points' && withIcons(` (${maxPoints}\u00a0▶\u00a0${maxPoints - cost.amount})`);
  return (
    <>
      {' '}
      <span class="pictures">
        {' '}
        {gains.map((item, index) => (
          <ItemPicture key={index} item={item} />
        ))}
      </span>
      <span class="words">
        {gains.map((item, index) => (
          <span key={index}>
            <strong>{item.type === 'points' ? t(healing) : nameOfItem(item)}</strong> {ruleOfItem(state, item)}
          </span>
        ))}
        {chance && <em>{t('chance', { chance: formatPercent(chance, language.value) })}</em>}
        {cost && (
          <em>
            {t('costs', { what: nameOfItem(cost) })}
            {shrunk}
          </em>
        )}
      </span>
    </>
  );
}

function RoadFace({ state, road }: { readonly state: QuestState; readonly road: Road }): VNode {
  const [t, content] = [useQuestWords(), contentOf(state)];
  const { kind, foe, rank, event } = road;
  const name = t.plain(`name ${rank}`, { foe: nameOf('foe', foe) });
  const isStop = kind === 'camp' || event !== undefined;
  const { points, dice } = strengthOf(state, road);
  const { die } = content.foes[foe];
  const swordsOnDie = die.reduce((sum, face) => sum + (content.faces[face].gives.swords ?? 0), 0);
  const strength = (
    <>
      <span class="stat">{t('foeHealth', { points })}</span>{' '}
      <span class="stat">{t('foeAttack', { count: Math.round((dice * swordsOnDie) / die.length) })}</span>
    </>
  );
  return (
    <>
      <span class="pictures">
        {isStop && <Picture name={stopPicture(event)} class="" />}
        <Picture
          name={foePicture(content, foe)}
          class={`mirrored ${isStop ? 'later' : kind === 'elite' ? 'fierce' : ''}`}
        />
      </span>
      <span class="words">
        <span>
          <strong>{event ? nameOf('event', event) : isStop ? t('camp') : name}</strong>{' '}
          {event ? storyOf(event) : isStop ? t('aboutCamp') : ruleOf(content, 'foe', foe)}
        </span>
        <i>{isStop ? [t('andThen', { foe: name }), ' ', strength] : strength}</i>
        {kind === 'elite' && <em class="prize">{t('elitePrize')}</em>}
      </span>
    </>
  );
}

function Heading({ state }: { readonly state: ChoiceState }): VNode {
  const t = useQuestWords();
  if (state.phase === 'reward') return <h2>{t(state.picksLeft > 1 ? 'pickFirstReward' : 'pickReward')}</h2>;
  if (state.phase === 'road') return <h2>{t('pickRoad')}</h2>;
  return (
    <h2>
      <Picture name={stopPicture(state.road.event)} class="host" />
      {state.phase === 'camp' ? t('camp') : nameOf('event', state.event)}{' '}
      <small>{state.phase === 'camp' ? t('campStory') : storyOf(state.event)}</small>
    </h2>
  );
}

interface ChoicesProps extends QuestProps {
  readonly state: ChoiceState;
  /** For an offer with a face, whose place is chosen next. */
  readonly onPlace: (option: number) => void;
}

export function Choices({ session: { director }, state, onPlace }: ChoicesProps): VNode {
  const [chosen] = director.picked.value;
  const options: readonly (Road | Offer)[] = state.phase === 'road' ? state.roads : state.offers;
  const suggested = suggestedOption(state);
  const choose = (option: number): void => {
    const command = defaultCommand(state, option);
    if (command.type !== 'choose' || !command.place) director.give(command);
    else if (director.admitsChoice()) onPlace(option);
  };
  return (
    <div class={`choices ${state.phase}`}>
      <Heading state={state} />
      <div class="offers">
        {options.map((each, option) => (
          <Button
            key={option}
            class={`offer ${option === suggested ? 'suggested' : ''} ${'kind' in each ? each.kind : each.gains[0]?.type} ${chosen === undefined ? '' : chosen === option ? 'chosen' : 'passed'}`}
            isFirst={option === suggested}
            isSilent
            isDisabled={!isLegal(state, defaultCommand(state, option))}
            onPress={() => choose(option)}
          >
            {'kind' in each ? <RoadFace state={state} road={each} /> : <OfferFace state={state} offer={each} />}
          </Button>
        ))}
      </div>
    </div>
  );
}
