import type { Point } from '../../core/direction';
import { Random } from '../../core/random';
import { Board, type BoardState } from '../board';
import type { Ghost } from '../ghost';
import { type Contacts, type Item, UNITS_PER_CELL } from '../level/contacts';
import type { Cell } from '../level/maze';
import { Pacman, type PacmanState } from '../pacman';
import { Round, type RoundState, type Steering, startsOf } from '../round';
import { ArcadeGhost } from './arcade-ghost';
import { GhostTeam, type GhostTeamContext, type GhostTeamState } from './ghost-team';
import { MazeAnalysis } from './maze-analysis';
import type { ArcadeSetup, ArcadeTuning, Stage } from './setup';
import type { LevelTable } from './tables';

/** Outside `play`, everything stands still for a moment. */
type Phase = 'ready' | 'play' | 'dying' | 'cleared';

export interface ArcadeState extends RoundState {
  /** How many stages have been begun. */
  readonly stages: number;
  readonly board: BoardState;
  readonly players: readonly PacmanState[];
  readonly team: GhostTeamState;
  readonly random: number;
  readonly phase: Phase;
  readonly phaseTicks: number;
  readonly lives: number;
  readonly lineUps: number;
  readonly bonusTicks: number;
  readonly ghostsEaten: number;
}

/** A game by the coin-op's rules: one maze after another, until the last life is lost. */
export class Arcade extends Round implements GhostTeamContext {
  phase: Phase = 'play';
  /** Counting the one in play. Two players share them. */
  lives: number;
  /** Every stage that has been begun. */
  readonly stages: Stage[] = [];
  readonly tuning: ArcadeTuning;
  private readonly random: Random;

  // `beginStage` sets these.
  table!: LevelTable;
  analysis!: MazeAnalysis;
  board!: Board;
  players!: readonly [Pacman, ...Pacman[]];
  team!: GhostTeam;

  private phaseTicks = 0;
  /** Counts the times that figures were put on their starts. */
  private lineUps = 0;
  private bonusTicks = 0;
  private ghostsEaten = 0;

  constructor(
    readonly setup: ArcadeSetup,
    contacts: Contacts,
  ) {
    super(contacts);
    this.tuning = setup.tuning;
    this.lives = setup.tuning.lives;
    this.random = new Random(setup.seed, 'arcade');
    this.beginStage();
  }

  get level(): number {
    return this.tuning.firstLevel + this.stages.length - 1;
  }

  get ghosts(): readonly ArcadeGhost[] {
    return this.team.ghosts;
  }

  override get bonusPoints(): number {
    return this.table.bonusPoints;
  }

  get fullPower(): number {
    return this.table.frightTicks;
  }

  get pace(): Round['pace'] {
    const ticksAt = (percent: number): number => (UNITS_PER_CELL * 1000) / (percent * this.tuning.fullSpeed);
    return { pacman: ticksAt(this.table.pacmanSpeed) + this.tuning.chewing.dot, ghost: ticksAt(this.table.ghostSpeed) };
  }

  /** Pills count as dots. */
  get dotsLeft(): number {
    return this.board.dots.size + this.board.pills.size;
  }

  get isCleared(): boolean {
    return this.phase === 'cleared';
  }

  override get isInBreak(): boolean {
    return this.phase !== 'play';
  }

  override targetOf(ghost: Ghost): Point | undefined {
    return ghost instanceof ArcadeGhost && ghost.isRoaming && !ghost.isFrightened
      ? this.team.targetOf(ghost)
      : undefined;
  }

  scaled(dots: number): number {
    return Math.round((dots * this.board.total) / this.tuning.usualDots);
  }

  isFrightened(ghost: Ghost): boolean {
    return ghost instanceof ArcadeGhost && ghost.isFrightened && this.power > 0;
  }

  override snapshot(): ArcadeState {
    const { phase, phaseTicks, lives, lineUps, bonusTicks, ghostsEaten } = this;
    return {
      ...super.snapshot(),
      stages: this.stages.length,
      board: this.board.snapshot(),
      players: this.players.map((pacman) => pacman.snapshot()),
      team: this.team.snapshot(),
      random: this.random.snapshot(),
      phase,
      phaseTicks,
      lives,
      lineUps,
      bonusTicks,
      ghostsEaten,
    };
  }

  override restore(state: ArcadeState): void {
    super.restore(state);
    // Within one life the figures stay the same objects, so that their sprites can follow them back.
    if (state.stages !== this.stages.length) {
      this.stages.splice(state.stages - 1);
      while (this.stages.length < state.stages - 1) this.stages.push(this.setup.stageAt(this.stages.length));
      this.beginStage();
    } else if (state.lineUps !== this.lineUps) this.beginLife(state.team.isAfterDeath);
    this.board.restore(state.board);
    for (const [index, pacman] of state.players.entries()) this.players[index]?.restore(pacman);
    this.team.restore(state.team);
    this.random.restore(state.random);
    ({
      phase: this.phase,
      phaseTicks: this.phaseTicks,
      lives: this.lives,
      lineUps: this.lineUps,
      bonusTicks: this.bonusTicks,
      ghostsEaten: this.ghostsEaten,
    } = state);
  }

  protected play(wishes: Steering): void {
    if (this.phase !== 'play') {
      if (--this.phaseTicks === 0) this.endBreak();
      return;
    }
    const { contacts, board, ghosts } = this;
    this.drainPower();
    if (this.bonusTicks > 0 && --this.bonusTicks === 0 && board.bonus) board.take(board.bonus);
    const speed = (this.power > 0 ? this.table.poweredSpeed : this.table.pacmanSpeed) * this.tuning.fullSpeed;
    this.players.forEach((pacman, player) => {
      if (pacman.delay > 0) pacman.delay--;
      else this.steer(player, wishes, pacman.stepsAt(speed));
    });
    this.team.move(this.power > 0);

    const { players } = this;
    contacts.follow(players);
    contacts.follow(ghosts);
    // As in Time Trial, the players eat first, and a cleared maze comes before a death.
    for (const pacman of players)
      if (!pacman.isCaught) for (const item of board.touchedBy(pacman)) this.eat(item, pacman);
    if (this.dotsLeft === 0) {
      this.events.push({ type: 'cleared' });
      this.beginBreak('cleared');
      return;
    }
    for (const pacman of players)
      if (!pacman.isCaught) for (const ghost of contacts.moversTouching(pacman, ghosts)) this.meet(pacman, ghost);
    for (const ghost of ghosts) if (ghost.isEaten && ghost.isHome) this.rest(ghost);
    if (this.players.every(({ isCaught }) => isCaught)) this.beginBreak('dying');
  }

  private eat(item: Item, pacman: Pacman): void {
    const { board, tuning, table } = this;
    const { kind, cell } = item;
    board.take(item);
    if (kind !== 'dot' && kind !== 'pill') {
      this.events.push({ type: 'bonus-eaten', cell, points: table.bonusPoints });
      this.award(table.bonusPoints);
      return;
    }
    this.events.push({ type: `${kind}-eaten`, cell });
    this.award(tuning.points[kind]);
    pacman.delay += tuning.chewing[kind];
    this.team.countDot();
    if (tuning.bonusDots.some((dots) => this.scaled(dots) === board.total - this.dotsLeft)) this.offerBonus();
    if (kind === 'dot') return;
    this.power = table.frightTicks;
    this.ghostsEaten = 0;
    this.team.frighten(this.power > 0);
    this.revivePartner();
  }

  private offerBonus(): void {
    const cell = this.analysis.bonusCell;
    this.bonusTicks = this.tuning.bonusTicks + Math.floor(this.random.fraction() * this.tuning.bonusSpreadTicks);
    if (this.board.bonus) return;
    this.board.put('bonus', cell);
    this.events.push({ type: 'bonus-appeared', cell });
  }

  private meet(pacman: Pacman, ghost: ArcadeGhost): void {
    // An eaten ghost does not revive while a player stands on it, since it would kill them at once.
    if (ghost.isEaten) ghost.rested = 0;
    else if (ghost.isFrightened) this.eatGhost(ghost);
    else if (!pacman.isCaught) this.catch(pacman, ghost);
  }

  private eatGhost(ghost: ArcadeGhost): void {
    const points = this.tuning.points.firstGhost * 2 ** Math.min(this.ghostsEaten++, this.tuning.mostDoublings);
    Object.assign(ghost, { isEaten: true, isFrightened: false, isWaiting: false, rested: 0 });
    this.events.push({ type: 'ghost-eaten', ghost, points });
    this.award(points);
  }

  private rest(ghost: ArcadeGhost): void {
    ghost.isEaten = ++ghost.rested < this.tuning.restTicks;
  }

  private award(points: number): void {
    const { extraLifeAt } = this.tuning;
    if (this.score < extraLifeAt && this.score + points >= extraLifeAt) {
      this.lives++;
      this.events.push({ type: 'extra-life' });
    }
    this.score += points;
  }

  /** A pill brings back a partner who was caught. */
  private revivePartner(): void {
    if (!this.players.some(({ isCaught }) => isCaught)) return;
    this.players = this.lineUp((player) => this.players[player]?.isCaught ?? true);
    this.events.push({ type: 'revived' });
  }

  private beginBreak(phase: Phase): void {
    this.phase = phase;
    this.phaseTicks = this.tuning.breakTicks;
    this.power = 0;
    if (phase === 'dying' && --this.lives === 0) this.end('lost');
  }

  private endBreak(): void {
    if (this.phase === 'ready') {
      this.phase = 'play';
      return;
    }
    if (this.phase === 'cleared') this.beginStage();
    else this.beginLife(true);
    this.beginBreak('ready');
    this.events.push({ type: 'lined-up' });
  }

  private beginStage(): void {
    const stage = this.setup.stageAt(this.stages.length);
    if (stage.maze !== this.analysis?.maze) this.analysis = new MazeAnalysis(stage.maze, this.tuning.ghosts);
    this.stages.push(stage);
    this.table = stage.table;
    this.board = new Board(stage.maze, this.tuning.itemSize, this.contacts);
    this.beginLife(false);
  }

  private beginLife(isAfterDeath: boolean): void {
    if (this.board.bonus) this.board.take(this.board.bonus);
    this.players = this.lineUp(() => true);
    this.team = new GhostTeam(this, this.random, isAfterDeath);
  }

  private lineUp(isNew: (player: number) => boolean): [Pacman, ...Pacman[]] {
    this.lineUps++;
    const { pacmanPaths } = this.analysis;
    const { figureSize: size, leeway } = this.tuning;
    const pacmanAt = (start: Cell, player: number): Pacman =>
      (!isNew(player) && this.players[player]) ||
      new Pacman(start, pacmanPaths, { cycle: UNITS_PER_CELL, size }, leeway);
    const [first, ...others] = startsOf(pacmanPaths, this.setup.players);
    return [pacmanAt(first, 0), ...others.map((start) => pacmanAt(start, 1))];
  }
}
