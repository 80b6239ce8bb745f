// The end of a turn, worked out on a scratch pad. Strike, its preview and the bots all use it, so they cannot disagree.
// It draws no chance. Its public members are what the hooks in content/ work with.
import type { CharmId } from './content/charms';
import { contentOf } from './content/editions';
import type { Hook, Hooks, Numbers } from './content/entry';
import type { Face, FaceId } from './content/faces';
import type { Intent } from './content/foes';
import { isLesson } from './content/lesson';
import { charmsWith, cracksOn } from './dice';
import type { Cause, Happening, QuestEvent, Stat, Totals } from './events';
import { foeStatus } from './foe-status';
import type { Both, Fight, Fighter, FightState } from './state';

interface Rule extends Numbers {
  readonly hook: Hook;
  readonly cause: Cause;
  readonly isSteady: boolean;
}

const noTotals = (): Totals => ({ swords: 0, arrows: 0, shields: 0, thorns: 0, poison: 0, hearts: 0 });
const other = (who: Fighter): Fighter => (who === 'hero' ? 'foe' : 'hero');

export class Clash {
  readonly fight: Fight;
  readonly maxPoints: Both<number>;
  readonly intent: Intent | undefined;
  /** What each of the hero's dice acts as. Undefined for one that does not count. */
  readonly faces: (Face | undefined)[] = [];
  /** The dice that show a crack, whatever a bandage cancels, and those that show a blank. */
  cracks = 0;
  blanks = 0;
  rerolls = 0;
  isFumble = false;
  totals = { hero: noTotals(), foe: noTotals() };
  points = { hero: 0, foe: 0 };
  poison = { hero: 0, foe: 0 };
  kept = { hero: 0, foe: 0 };
  /** The damage of the hero's strike, of the foe's attack, and of all that hurt the foe. */
  dealt = 0;
  taken = 0;
  dealtInAll = 0;
  /** The charm that has raised the hero in this turn. */
  spent: CharmId | undefined;

  private readonly table: Readonly<Record<FaceId, Face>>;
  private readonly rules: Record<keyof Hooks, Rule[]> = {
    tally: [],
    afterStrike: [],
    afterPoison: [],
    afterAttack: [],
  };
  private readonly foeFaces: readonly Face[];
  private readonly rage: number;
  private frozen = 0;
  /** Of whatever happens next. */
  private cause: Cause = { type: 'swords' };

  /** Without a `log` it tells nothing, and is several times faster. */
  constructor(
    private readonly state: FightState,
    private readonly log?: QuestEvent[],
  ) {
    const { faces, charms, foes } = contentOf(state);
    const { fight, hero } = state;
    this.fight = fight;
    this.table = faces;
    this.maxPoints = { hero: hero.maxPoints, foe: fight.maxPoints };
    this.foeFaces = fight.foeFaces.map((face) => faces[face]);
    ({ intent: this.intent, rage: this.rage } = foeStatus(state));
    for (const charm of hero.charms) this.addRules(charms[charm], { type: 'charm', charm }, charms[charm].isSteady);
    this.addRules(foes[fight.foe], { type: 'foe', foe: fight.foe }, true);
  }

  /** Ends the turn with these faces. It starts afresh each time, so one clash can try many. */
  play(shown: readonly FaceId[], rerolls: number, isFumble: boolean): this {
    const { fight } = this;
    this.rerolls = rerolls;
    this.isFumble = isFumble;
    this.totals = { hero: noTotals(), foe: noTotals() };
    this.points = { hero: this.state.hero.points, foe: fight.points };
    this.poison = { hero: fight.poison.hero, foe: fight.poison.foe };
    this.kept = { hero: 0, foe: 0 };
    this.cracks = this.blanks = this.dealt = this.taken = this.dealtInAll = this.frozen = 0;
    this.spent = undefined;
    for (let die = 0; die < shown.length; die++) this.faces[die] = isFumble ? undefined : this.readDie(shown, die);
    this.tally();
    this.heroActs();
    if (this.isOn) this.foeActs();
    return this;
  }

  /** Changes a total. */
  add(who: Fighter, stat: Stat, amount: number, target?: number): void {
    if (!amount) return;
    const totals = who === 'hero' ? this.totals.hero : this.totals.foe;
    // A named field is much faster than a keyed one, and the bots come here millions of times.
    if (stat === 'swords') totals.swords += amount;
    else if (stat === 'shields') totals.shields += amount;
    else totals[stat] += amount;
    if (this.log) this.tell({ type: 'tallied', who, stat, amount, total: totals[stat], target, cause: this.cause });
  }

  /** Adds all that one of the hero's dice does. */
  countDie(die: number, target?: number): void {
    const face = this.faces[die];
    if (!face) return;
    this.addFace('hero', face, 1, target);
    face.tally?.(this, die, face.amount);
  }

  /** Takes out the foe's die with the most swords, or else the most shields. */
  freeze(): void {
    let [best, most] = [0, 0];
    this.foeFaces.forEach(({ gives: { swords = 0, shields = 0 } }, die) => {
      const threat = this.frozen & (1 << die) ? 0 : 10 * swords + shields;
      if (threat > most) [best, most] = [die, threat];
    });
    const face = this.foeFaces[best];
    if (!face || !most) return;
    this.frozen |= 1 << best;
    this.addFace('foe', face, -1, best);
  }

  /** What the swords and arrows of one side would do, by the totals so far. */
  damageBy(who: Fighter): number {
    const { swords, arrows } = this.totals[who];
    return Math.max(0, swords - this.totals[other(who)].shields) + arrows;
  }

  spareShields(who: Fighter): number {
    return Math.max(0, this.totals[who].shields - this.totals[other(who)].swords);
  }

  /** Past shields. Once either side is down, nothing hurts any more. */
  hurt(who: Fighter, amount: number, blocked = 0): void {
    if (!(amount || blocked) || !this.isOn) return;
    this.points[who] = Math.max(0, this.points[who] - amount);
    if (who === 'foe') this.dealtInAll += amount;
    if (this.log) this.tell({ type: 'hurt', who, amount, blocked, cause: this.cause });
    if (!this.points.hero) this.revive();
  }

  heal(who: Fighter, most: number): void {
    if (!most || !this.points[who] || !this.points.hero) return;
    const amount = Math.min(most, this.maxPoints[who] - this.points[who]);
    this.points[who] += amount;
    this.tellOf('healed', who, amount);
  }

  addPoison(who: Fighter, amount: number): void {
    if (!amount || !this.isOn) return;
    this.poison[who] += amount;
    this.tellOf('poisoned', who, amount);
  }

  keepShields(who: Fighter, most: number): void {
    if (!this.isOn) return;
    this.kept[who] = Math.min(most, this.spareShields(who));
    this.tellOf('kept', who, this.kept[who]);
  }

  private get isOn(): boolean {
    return this.points.hero > 0 && this.points.foe > 0;
  }

  private addRules(entry: Hooks & Numbers, cause: Cause, isSteady = false): void {
    for (const moment of Object.keys(this.rules) as (keyof Hooks)[]) {
      const { [moment]: hook, amount, limit } = entry;
      if (hook) this.rules[moment].push({ hook, amount, limit, cause, isSteady: isSteady || moment !== 'tally' });
    }
  }

  private apply(rules: readonly Rule[]): void {
    for (const rule of rules) {
      this.cause = rule.cause;
      if (rule.isSteady || !this.isFumble) rule.hook(this, rule);
    }
  }

  private readDie(shown: readonly FaceId[], die: number): Face | undefined {
    const { stolen } = this.fight;
    const own = shown[die];
    if (!own || stolen.includes(die)) return undefined;
    const face = this.table[own];
    if (own === 'blank') this.blanks++;
    if (own === 'blank' ? cracksOn(this.state, own) : face.cracks > 0) this.cracks++;
    for (let steps = 1; face.isMirror && steps < shown.length; steps++) {
      const from = (die + shown.length - steps) % shown.length;
      const copy = shown[from] ?? own;
      if (this.table[copy].isMirror || stolen.includes(from)) continue;
      if (this.log) this.tell({ type: 'copied', from, face: copy, cause: { type: 'die', die } });
      return this.table[copy];
    }
    return face;
  }

  private addFace(who: Fighter, face: Face | undefined, sign: number, target?: number): void {
    const gives = face?.gives;
    for (const stat in gives) this.add(who, stat as Stat, sign * (gives[stat as Stat] ?? 0), target);
  }

  private tally(): void {
    for (let die = 0; die < this.foeFaces.length; die++) {
      if (this.log) this.cause = { type: 'foe-die', die };
      this.addFace('foe', this.foeFaces[die], 1);
    }
    this.because('rage').add('foe', 'swords', this.rage);
    this.because('kept').add('foe', 'shields', this.fight.kept.foe);
    this.add('hero', 'shields', this.fight.kept.hero);
    for (let die = 0; die < this.faces.length; die++) {
      if (this.log) this.cause = { type: 'die', die };
      this.countDie(die);
    }
    this.apply(this.rules.tally);
  }

  private heroActs(): void {
    const { hearts, poison } = this.totals.hero;
    this.because('hearts').heal('hero', hearts);
    this.dealt = this.attack('hero');
    this.apply(this.rules.afterStrike);
    this.because('poison').addPoison('foe', poison);
    if (!this.poison.foe || !this.isOn) return;
    this.hurt('foe', this.poison.foe);
    this.apply(this.rules.afterPoison);
  }

  private foeActs(): void {
    this.taken = this.attack('foe');
    this.because('thorns').hurt('foe', this.totals.hero.thorns);
    this.apply(this.rules.afterAttack);
    // Poison that the foe has only just laid waits a turn, so that there is time to answer it.
    this.because('poison').hurt('hero', this.fight.poison.hero);
  }

  private attack(who: Fighter): number {
    const damage = this.damageBy(who);
    const { swords, arrows } = this.totals[who];
    this.because('swords').hurt(other(who), damage, swords + arrows - damage);
    return damage;
  }

  private revive(): void {
    const { state } = this;
    const [reviver] = charmsWith(state, 'revives').filter(({ charm }) => !state.hero.spent.includes(charm));
    if (isLesson(state)) {
      this.points.hero = 1;
      this.because('lesson');
    } else if (reviver && !this.spent) {
      this.points.hero = Math.min(reviver.amount, this.maxPoints.hero);
      this.spent = reviver.charm;
      this.cause = { type: 'charm', charm: reviver.charm };
    }
    this.tellOf('revived', 'hero', this.points.hero);
  }

  private because(type: Exclude<Cause['type'], 'die' | 'foe-die' | 'charm' | 'foe'>): this {
    if (this.log) this.cause = { type };
    return this;
  }

  private tellOf(type: 'healed' | 'revived' | 'poisoned' | 'kept', who: Fighter, amount: number): void {
    if (this.log && amount) this.tell({ type, who, amount, cause: this.cause });
  }

  private tell(happening: Happening): void {
    this.log?.push({ points: { hero: this.points.hero, foe: this.points.foe }, ...happening });
  }
}
