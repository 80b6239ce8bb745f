// The contract between a mode's screens and the rest of the game.
import type { VNode } from 'preact';
import type { App } from '../../app/app';
import { noteOpened } from '../../app/daily/results';
import type { RoundStart, Route } from '../../app/navigation/navigation';
import type { Forfeit } from '../../app/round/round-keeper';
import type { Difficulty } from '../../domain/core/difficulty';
import type { Mode, ModeRound, RecordedMode } from '../../domain/core/mode';
import type { Replay, ReplayFault } from '../../domain/core/replay';
import { type CheckedReplay, checkReplay, readEnvelope, readOwnReplay } from '../../domain/core/replay-code';
import type { Work } from '../../domain/core/work';
import { useSavingWords } from './saving';
import type { ScreenScene } from './screen-scene';

/** Asks for one round. Each mode adds what it needs, such as a maze or a time to beat. */
export interface PlayRequest {
  readonly difficulty: Difficulty;
  /** The day whose challenge it is. */
  readonly daily?: string;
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
  readonly daily?: string;
  readonly start: RoundStart;
  readonly forfeit?: Forfeit;
  /** Set where the scene continues a round. */
  readonly continued?: Replay;
  /** Set where the scene shows a replay. */
  readonly watched?: WatchedReplay;
  /** Ends this scene, and starts a round of the same mode. */
  play(request: Request): void;
  /** For a replay of the same mode. */
  openReplay(code: string, resultScreen?: VNode): Work<OpenedReplay>;
}

export interface ModeView<Request extends PlayRequest, Run> {
  readonly mode: Mode<unknown, ModeRound, Run>;
  /** For what the menu, the address or the host has selected. */
  requestFor(app: App, difficulty: Difficulty): Request;
  /** For a game's `dailyMode`. */
  requestForDay?(day: string): Request;
  /** For an unfinished round, with the `extra` that its scene kept. Undefined if that is of no use. */
  requestToContinue(app: App, replay: Replay<Run>, extra: unknown): Request | undefined;
  /** The scene first gives the round the commands of `continued`. */
  play(context: SceneContext<Request>, request: Request, continued?: Replay<Run>): ScreenScene;
  /** Counts an unfinished round of any of the game's modes that is given up. */
  readonly forfeit?: Forfeit;
  readonly replays?: {
    readonly mode: RecordedMode<unknown, ModeRound, Run>;
    watch(context: SceneContext<Request>, watched: WatchedReplay<Run>): ScreenScene;
  };
}

export type OpenedReplay = { route(): Route } | { readonly fault: ReplayFault };

/** A mode as code sees it that knows nothing of its requests and runs. */
export interface ModeRoutes {
  /** Undefined for a round that cannot be continued. The player has then been told. */
  start(app: App, difficulty: Difficulty, start: RoundStart): Route | undefined;
  /** Plays the replay through first, so that only one that holds is shown. */
  openReplay(app: App, code: string, resultScreen?: VNode): Work<OpenedReplay>;
}

export interface TypedRoutes<Request> extends ModeRoutes {
  play(app: App, request: Request): Route;
}

/** Make this the default export of a mode's `view` file. */
export function modeRoutes<Request extends PlayRequest, Run>(view: ModeView<Request, Run>): TypedRoutes<Request> {
  const { mode, replays, forfeit } = view;

  const contextOf = (app: App, difficulty: Difficulty, watched?: WatchedReplay): SceneContext<Request> => ({
    app,
    mode,
    difficulty,
    watched,
    forfeit,
    start: {},
    play: (request) => app.navigation.open(play(app, request)),
    openReplay: (code, resultScreen) => openReplay(app, code, resultScreen),
  });

  const play = (app: App, request: Request, start: RoundStart = {}, continued?: Replay<Run>): Route =>
    view
      .play({ ...contextOf(app, request.difficulty), daily: request.daily, start, continued }, request, continued)
      .asRoute(mode.game);

  function start(app: App, difficulty: Difficulty, how: RoundStart): Route | undefined {
    if (how.daily && view.requestForDay) {
      noteOpened(app.saves, how.daily);
      return play(app, { ...view.requestForDay(how.daily), daily: how.daily }, how);
    }
    if (!how.continues) return play(app, view.requestFor(app, difficulty), how);
    const replay = readOwnReplay(mode, how.continues.code);
    const request = replay && view.requestToContinue(app, replay, how.continues.extra);
    if (!request) app.notices.say(useSavingWords.now().plain('cannotContinue'), true);
    return request && play(app, { ...request, daily: how.continues.daily }, how, replay);
  }

  function* openReplay(app: App, code: string, resultScreen?: VNode): Work<OpenedReplay> {
    const envelope = readEnvelope(code);
    if ('fault' in envelope) return envelope;
    if (!replays) return { fault: 'unknown-game' };
    const checked = yield* checkReplay(replays.mode, envelope.value);
    if ('fault' in checked) return checked;
    const watched = { ...checked, code, resultScreen };
    return {
      route: () => replays.watch(contextOf(app, checked.replay.difficulty, watched), watched).asRoute(mode.game),
    };
  }

  return { play, openReplay, start };
}
