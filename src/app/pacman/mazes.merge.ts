import { hash } from '../../domain/core/hash';
import { writeMazeCode } from '../../domain/pacman/level/maze-code';
import type { MergeRule } from '../saves/merge';
import { entriesIn, entryIn, keyOf } from '../saves/slot';
import { freeName, mazeIn } from './library';
import { MAZE_VERSIONS, OWN_MAZES } from './mazes.slots';

/** Of two versions of a maze the later one stays. Where each side has made changes of its own, both do. */
const mergeMazes: MergeRule = (merged, own, other) => {
  const notes = { ...merged.notes };
  const mine = new Map(entriesIn(own, OWN_MAZES));
  const codes = new Set(mine.values());
  const names = new Set([...codes].map((code) => mazeIn(code)?.name));
  const put = (id: string, code: string, versions: number[]): void => {
    notes[keyOf(OWN_MAZES, id)] = code;
    if (versions.length > 0) notes[keyOf(MAZE_VERSIONS, id)] = versions;
  };
  const add = (id: string, code: string, versions: number[]): void => {
    const maze = mazeIn(code);
    const name = maze && freeName(maze.name, names);
    if (maze && name && name !== maze.name) {
      names.add(name);
      put(id, writeMazeCode({ ...maze, name }), [...versions, hash(code)]);
    } else put(id, code, versions);
  };

  for (const [id, code] of entriesIn(other, OWN_MAZES)) {
    const [ownVersions = [], versions = []] = [own, other].map((save) => entryIn(save, MAZE_VERSIONS, id));
    const [ownCode, rivalId] = [mine.get(id), `${id}-${hash(code).toString(36)}`];
    if (ownCode === undefined) {
      if (codes.has(code)) delete notes[keyOf(OWN_MAZES, id)];
      else add(id, code, versions);
    } else if (ownCode !== code) {
      const [isOlder, isNewer] = [ownVersions.includes(hash(code)), versions.includes(hash(ownCode))];
      // A maze that was changed and changed back is both.
      if (isNewer && (!isOlder || versions.length > ownVersions.length)) put(id, code, versions);
      else if (!isOlder && !mine.has(rivalId) && !codes.has(code)) add(rivalId, code, []);
    }
  }
  return { ...merged, notes };
};

export default mergeMazes;
