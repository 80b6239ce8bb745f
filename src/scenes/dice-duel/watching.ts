import type { App } from '../../app/app';
import { MAX_NAME_LENGTH } from '../../app/dice-duel/lineup';
import { Viewer } from '../../app/viewer';
import type { Replay } from '../../domain/core/replay';
import { PressMatch } from '../../domain/dice-duel/press-match';
import { type DuelRun, duelOf, pressSolver } from '../../domain/dice-duel/replays';
import { Director } from './director';
import type { Sitting } from './sitting';

/** A sitting in which the replay gives every command. Its positions count exchanges. */
export function watchDuel(app: App, { mode, difficulty, run }: Replay<DuelRun>): Sitting {
  const duel = duelOf(mode, run);
  const next = (): DuelRun['commands'][number] => run.commands[director.commands.length] ?? 'roll';
  const director: Director = new Director(duel, {
    script: next,
    computer: run.players === 1 ? next : undefined,
    sound: (name, pitch) => app.sound(`dice-duel/${name}`, pitch),
    decided: () => undefined,
  });
  const viewer = new Viewer({
    length: run.commands.length,
    leap: 2,
    goTo: (position) => director.jump(duelOf(mode, run), run.commands.slice(0, position)),
  });
  director.told.subscribe((told) => {
    viewer.position.value = told.length;
  });
  viewer.seek(0);
  const [first = '', second = ''] = run.names.map((name) => name.slice(0, MAX_NAME_LENGTH));
  return {
    director,
    rival: run.players === 1 ? difficulty : undefined,
    press: duel instanceof PressMatch ? { match: duel, solver: pressSolver() } : undefined,
    series: [0, 0],
    isLesson: false,
    watched: { viewer, names: [first, second] },
  };
}
