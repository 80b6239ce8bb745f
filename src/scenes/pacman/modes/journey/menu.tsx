import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { JOURNEY_LEVELS } from '../../../../app/pacman/journey/levels';
import { isOpen, marksOn, numberOfLevel, starsIn, WORLDS, worldOf } from '../../../../app/pacman/journey/progress';
import { MazeChoice } from '../../../../app/pacman/maze-choice';
import { useApp } from '../../../../ui/app-context';
import { Picture } from '../../../../ui/picture';
import { Stepper } from '../../../../ui/rows';
import { useOptionalPart } from '../../../../ui/use-part';
import { artPart } from '../../../common/parts';
import { sceneryArt } from '../../play/scenery';
import { Island, LevelStars } from './island';
import { MapOpener } from './map-opener';
import { titleOfLevel, useJourneyWords } from './words';

export const levels = JOURNEY_LEVELS;

const WORLD_ART = WORLDS.map((world) => artPart(sceneryArt(`world-${world}`)));

export function Preview(): VNode {
  const { saves, selection } = useApp();
  const t = useJourneyWords();
  const { level } = selection.choice.value;
  const world = worldOf(level);
  const [hasMap, setHasMap] = useState(false);
  useOptionalPart(WORLD_ART[world - 1]);
  const scenery = (
    <>
      <Picture name={`pacman/world-${world}/backdrop`} class="sky" />
      <Island world={world} here={level} />
    </>
  );
  return (
    <>
      {level === 1 && !isOpen(saves, 2) ? (
        <div class="journey-preview">{scenery}</div>
      ) : (
        <button type="button" class="journey-preview" aria-label={t.plain('map')} onClick={() => setHasMap(true)}>
          {scenery}
          <span class="map-sign">
            <Picture name="ui/map" /> {t('mapShort')}
          </span>
        </button>
      )}
      <ul class="chips">
        <li>{t(`world ${world}`)}</li>
        <li class="record">{t('starCount', starsIn(saves, [world]))}</li>
      </ul>
      {hasMap && <MapOpener here={level} onClose={() => setHasMap(false)} />}
    </>
  );
}

export function Picker(): VNode {
  const { saves, selection } = useApp();
  const t = useJourneyWords();
  const { level } = selection.choice.value;
  const open = levels.map((_, index) => index + 1).filter((each) => each === level || isOpen(saves, each));
  return (
    <Stepper
      label={t.plain('level')}
      valueText={`${numberOfLevel(level)} ${titleOfLevel(level)}`}
      previousLabel={t.plain('previousLevel')}
      nextLabel={t.plain('nextLevel')}
      value={open.indexOf(level) + 1}
      max={open.length}
      onChange={(picked) => MazeChoice.of(selection).chooseNumber(open[picked - 1] ?? 1)}
    >
      <small>
        {t('levelNumber', { number: numberOfLevel(level) })} <LevelStars marks={marksOn(saves, level)} />
      </small>
      <strong>{titleOfLevel(level)}</strong>
    </Stepper>
  );
}
