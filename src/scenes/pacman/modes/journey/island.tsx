import type { VNode } from 'preact';
import {
  countStars,
  isOpen,
  levelsOf,
  marksOn,
  numberOfLevel,
  STAR,
  STAR_KINDS,
  type World,
} from '../../../../app/pacman/journey/progress';
import { useApp } from '../../../../ui/app-context';
import { Button } from '../../../../ui/button';
import { Picture } from '../../../../ui/picture';
import { titleOfLevel, useJourneyWords } from './words';
import './island.css';

/** Where the six levels lie on every world's picture, in percent. */
// biome-ignore format: a table
const STOPS = [[18, 76], [48, 82], [80, 72], [60, 50], [26, 42], [60, 18]] as const;

export function LevelStars({ marks }: { readonly marks: number }): VNode {
  return (
    <span class="level-stars">
      {STAR_KINDS.map((kind) => (
        <Picture key={kind} name="ui/star" class={marks & STAR[kind] ? 'icon' : 'icon unearned'} />
      ))}
    </span>
  );
}

interface IslandProps {
  readonly world: World;
  /** The level that the hero stands on. */
  readonly here: number;
  /** Makes the stops buttons. */
  readonly onPick?: (level: number) => void;
}

/** One world of the map. */
export function Island({ world, here, onPick }: IslandProps): VNode {
  const { saves } = useApp();
  const t = useJourneyWords();
  return (
    <span class="island">
      <Picture name={`pacman/world-${world}/land`} class="land" />
      {levelsOf(world).map((level, index) => {
        const [marks, isReached] = [marksOn(saves, level), level === here || isOpen(saves, level)];
        const [x = 0, y = 0] = STOPS[index] ?? [];
        const face =
          index === STOPS.length - 1 ? <Picture name={`pacman/world-${world}/boss`} class="boss" /> : index + 1;
        const label = t.plain(isReached ? 'stop' : 'lockedStop', {
          number: numberOfLevel(level),
          title: titleOfLevel(level),
          count: countStars(marks),
        });
        return (
          <span
            key={level}
            class={`stop ${marks & STAR.cleared ? 'cleared' : isReached ? 'open' : 'locked'}`}
            style={{ left: `${x}%`, top: `${y}%` }}
          >
            {onPick ? (
              <Button
                class="disc"
                label={label}
                isDisabled={!isReached}
                isFirst={level === here}
                onPress={() => onPick(level)}
              >
                {face}
              </Button>
            ) : (
              <span class="disc">{face}</span>
            )}
            {level === here && <Picture name="pacman/player" class="hero" />}
            {marks > 0 && <LevelStars marks={marks} />}
          </span>
        );
      })}
    </span>
  );
}
