import type { App } from '../../app/app';
import { MAX_NAME_LENGTH } from '../../app/dice-duel/lineup';
import { Viewer } from '../../app/viewer';
import type { Replay } from '../../domain/core/replay';
import { PressMatch } from '../../domain/dice-duel/press-match';
import { type DuelRun, duelOf, pressSolver } from '../../domain/dice-duel/replays';
import { namesOf } from './cast';
import { Director } from './director';
import type { Sitting } from './sitting';

/** A sitting in which the replay gives every command. Its positions count exchanges. */
export function watchDuel(app: App, { mode, difficulty, run }: Replay<DuelRun>): Sitting {
  const rival = run.players === 1 ? difficulty : undefined;
  const [first = '', second = ''] = run.names.map((name) => name.slice(0, MAX_NAME_LENGTH));
  const named = { ...run, names: namesOf([first, second], rival) };
  const duel = duelOf(mode, named);
  const next = (): DuelRun['commands'][number] => run.commands[director.commands.length] ?? 'roll';
  const director: Director = new Director(duel, {
    script: next,
    computer: rival && next,
    sound: (name, pitch) => app.sound(`dice-duel/${name}`, pitch),
    decided: () => undefined,
  });
  const viewer = new Viewer({
    length: run.commands.length,
    leap: 2,
    goTo: (position) => director.jump(duelOf(mode, named), run.commands.slice(0, position)),
  });
  director.told.subscribe((told) => {
    viewer.position.value = told.length;
  });
  viewer.seek(0);
  return {
    director,
    rival,
    press: duel instanceof PressMatch ? { match: duel, solver: pressSolver() } : undefined,
    series: [0, 0],
    isLesson: false,
    watched: { viewer, names: [first, second] },
  };
}
