import type { VNode } from 'preact';
import { type PlayableLevel, packLevels } from '../../app/pacman/level';
import { MazeChoice } from '../../app/pacman/maze-choice';
import { bestTimeId } from '../../app/pacman/record-ids';
import { BEST_TIMES } from '../../app/pacman/records.slots';
import { language } from '../../app/words/translations';
import { useApp } from '../../ui/app-context';
import { Button } from '../../ui/button';
import { formatTime } from '../../ui/format';
import type { PackSection } from '../host/pack-section';
import { SketchPicture } from './library/sketch';

function PackMazes(): VNode {
  const { hosting, selection, saves, navigation, preferences } = useApp();
  const choice = MazeChoice.of(selection);
  const { difficulty } = selection.choice.value;
  const conditions = { difficulty, isCoop: choice.isCoop.value, speed: preferences.settings.speed };
  const play = (level: PlayableLevel): void => {
    choice.chooseCustom(level);
    if (!hosting.shows(selection.choice.value.mode)) selection.follow({ game: 'pacman', mode: 'arcade' });
    navigation.play();
  };
  return (
    <>
      {packLevels(hosting).map((level) => {
        const best = saves.entry(BEST_TIMES, bestTimeId(level.maze, conditions)).get();
        return (
          <Button key={level.id} onPress={() => play(level)}>
            <SketchPicture maze={level.maze} />
            <bdi>{level.name}</bdi>
            <small>{best !== undefined && formatTime(best, language.value)}</small>
          </Button>
        );
      })}
    </>
  );
}

export default {
  game: 'pacman',
  heading: 'packMazes',
  count: ({ mazes }) => mazes.length,
  Items: PackMazes,
} satisfies PackSection;
