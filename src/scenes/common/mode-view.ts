// The contract between a mode's screens and the rest of the game.
import type { VNode } from 'preact';
import type { App } from '../../app/app';
import type { Route } from '../../app/navigation/navigation';
import type { Difficulty } from '../../domain/core/difficulty';
import type { Mode, ModeRound, RecordedMode } from '../../domain/core/mode';
import type { ReplayFault } from '../../domain/core/replay';
import { type CheckedReplay, checkReplay, readEnvelope } from '../../domain/core/replay-code';
import type { ScreenScene } from './screen-scene';

/** Asks for one round. Each mode adds what it needs, such as a maze or a time to beat. */
export interface PlayRequest {
  readonly difficulty: Difficulty;
}

export interface WatchedReplay<Run = unknown> extends CheckedReplay<Run> {
  readonly code: string;
  /** For a player's own round: its result screen, to go back to. */
  readonly resultScreen?: VNode;
}

/** What a mode's scene is started with. */
export interface SceneContext<Request = PlayRequest> {
  readonly app: App;
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  /** Set where the scene shows a replay. */
  readonly watched?: WatchedReplay;
  /** Ends this scene, and starts a round of the same mode. */
  play(request: Request): void;
  /** Ends this scene, and shows a replay of the same mode. */
  watch(code: string, resultScreen?: VNode): void;
}

export interface ModeView<Request extends PlayRequest, Run> {
  readonly mode: Mode;
  /** For what the menu, the address or the host has selected. */
  requestFor(app: App): Request;
  play(context: SceneContext<Request>, request: Request): ScreenScene;
  readonly replays?: {
    readonly mode: RecordedMode<unknown, ModeRound, Run>;
    watch(context: SceneContext<Request>, watched: WatchedReplay<Run>): ScreenScene;
  };
}

export type OpenedReplay = { route(): Route } | { readonly fault: ReplayFault };

/** A mode as code sees it that knows nothing of its requests and runs. */
export interface ModeRoutes {
  start(app: App): Route;
  /** Plays the replay through first, so that only one that holds is shown. */
  openReplay(app: App, code: string, resultScreen?: VNode): OpenedReplay;
}

export interface TypedRoutes<Request> extends ModeRoutes {
  play(app: App, request: Request): Route;
}

/** Make this the default export of a mode's `view` file. */
export function modeRoutes<Request extends PlayRequest, Run>(view: ModeView<Request, Run>): TypedRoutes<Request> {
  const { mode, replays } = view;

  const contextOf = (app: App, difficulty: Difficulty, watched?: WatchedReplay): SceneContext<Request> => ({
    app,
    mode,
    difficulty,
    watched,
    play: (request) => app.navigation.open(play(app, request)),
    watch(code, resultScreen) {
      const opened = openReplay(app, code, resultScreen);
      // The inbox has the dialog that says why, such as that the round was too long.
      if ('fault' in opened) app.inbox.receive({ bytes: new TextEncoder().encode(code) });
      else app.navigation.open(opened.route());
    },
  });

  const play = (app: App, request: Request): Route =>
    view.play(contextOf(app, request.difficulty), request).asRoute(mode.game);

  function openReplay(app: App, code: string, resultScreen?: VNode): OpenedReplay {
    const envelope = readEnvelope(code);
    if ('fault' in envelope) return envelope;
    if (!replays) return { fault: 'unknown-game' };
    const checked = checkReplay(replays.mode, envelope.value);
    if ('fault' in checked) return checked;
    const watched = { ...checked, code, resultScreen };
    return {
      route: () => replays.watch(contextOf(app, checked.replay.difficulty, watched), watched).asRoute(mode.game),
    };
  }

  return { play, openReplay, start: (app) => play(app, view.requestFor(app)) };
}
