import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { isOpen, levelsOf, starsIn, WORLDS } from '../../../../app/pacman/journey/progress';
import { useApp } from '../../../../ui/app-context';
import { CloseButton } from '../../../../ui/close-button';
import { Dialog } from '../../../../ui/dialog';
import { Picture } from '../../../../ui/picture';
import { Island } from './island';
import type { MapProps } from './map-opener';
import { useJourneyWords } from './words';
import './map.css';

export function WorldMap({ here, difficulty, onClose }: MapProps): VNode {
  const { saves, selection, navigation, sound } = useApp();
  useEffect(() => sound.playInterlude('pacman/map'), []);
  const t = useJourneyWords();
  const play = (level: number): void => {
    selection.follow({ game: 'pacman', mode: 'journey', level });
    navigation.play({ difficulty });
  };
  return (
    <Dialog
      class="world-map"
      title={[t('map'), <small key="stars">{t('starCount', starsIn(saves))}</small>]}
      onClose={onClose}
      buttons={<CloseButton onPress={onClose} />}
    >
      <div class="islands" data-scrolls>
        {WORLDS.map((world) => (
          <section
            key={world}
            class={levelsOf(world).some((level) => level === here || isOpen(saves, level)) ? '' : 'unreached'}
          >
            <Picture name={`pacman/world-${world}/backdrop`} class="sky" />
            <h3>
              {t(`world ${world}`)} <small>{t('starCount', starsIn(saves, [world]))}</small>
            </h3>
            <Island world={world} here={here} onPick={play} />
          </section>
        ))}
      </div>
    </Dialog>
  );
}
