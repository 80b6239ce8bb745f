import type { Configuration, GameMessage, HostMessage, Leaderboard, RoundRequest } from '../app/host/messages';
import { ATTRIBUTES, CONFIGURING, fromProperty, gameAddress, isOn, sharedLink } from './attributes';
import { LastingRequests } from './lasting-requests';
import { readGameMessage } from './read-game-message';

/** One DOM event for each message of the game's, with the message's fields as its `detail`. */
export type TrioArcadeEventMap = {
  [Message in GameMessage as Message['type']]: CustomEvent<Omit<Message, 'type'>>;
};
type Listener<Type extends keyof TrioArcadeEventMap> = (event: TrioArcadeEventMap[Type]) => void;

/** Each field of `configure` is a property. */
type Properties = { -readonly [Name in keyof Configuration]: Configuration[Name] };
const PROPERTIES = ['player', 'shareUrl', 'breaks', 'hide', 'brand', 'pack'] as const;
const PERMISSIONS = 'gamepad; autoplay; fullscreen; keyboard-map; clipboard-write; screen-wake-lock';
/** The spacer gives the usual height, upright where it is narrow, and yields to any height that the page sets. */
const STYLE =
  ':host{display:block;position:relative;overflow:hidden;container-type:inline-size;background:#0a0a23}' +
  ':host([hidden]){display:none}iframe{position:absolute;inset:0;width:100%;height:100%;border:0}' +
  'div{height:clamp(360px,56.25cqw,90svh)}@container (width<600px){div{height:640px}}';
const ANSWER_MS = 15_000;

/** A stand-in where there is no DOM, so that a server can import a page's modules. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

export interface TrioArcadeElement extends Properties {
  addEventListener<Type extends keyof TrioArcadeEventMap>(
    type: Type,
    listener: Listener<Type>,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...others: Parameters<EventTarget['addEventListener']>): void;
  removeEventListener<Type extends keyof TrioArcadeEventMap>(
    type: Type,
    listener: Listener<Type>,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...others: Parameters<EventTarget['removeEventListener']>): void;
}

/** `<trio-arcade>`: the game in an iframe. Methods may be called at once, and take effect when the game is ready. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the interface narrows methods that every element has, and names the properties that the static block defines
export class TrioArcadeElement extends Base {
  static readonly observedAttributes = ATTRIBUTES;
  /** The game's address for elements without `src`. The plain script sets it to its own folder. */
  static defaultSrc?: string;
  static readonly #onPage = new Set<TrioArcadeElement>();

  readonly #root = this.attachShadow({ mode: 'open' });
  #frame?: HTMLIFrameElement;
  #isLoadDue = false;
  #isReady = false;
  #isPaused = false;
  #waiting: HostMessage[] = [];
  readonly #requests = new LastingRequests();
  #configuration: Configuration = {};
  /** The page's share link, once the game has opened it. */
  #openedLink?: string;
  /** The game's, once it has answered. A sandboxed frame has none that could be named. */
  #origin = '*';
  #timer?: ReturnType<typeof setTimeout>;

  static {
    for (const name of PROPERTIES) {
      Object.defineProperty(TrioArcadeElement.prototype, name, {
        get(this: TrioArcadeElement) {
          return this.#configuration[name];
        },
        set(this: TrioArcadeElement, value: unknown) {
          this.configure(fromProperty(name, value));
        },
      });
    }
  }

  constructor() {
    super();
    // Unlike a <style>, this needs nothing from the page's Content-Security-Policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    this.#root.adoptedStyleSheets = [sheet];
    this.#root.append(document.createElement('div'));
  }

  get ready(): boolean {
    return this.#isReady;
  }

  /** Whatever the cause. */
  get paused(): boolean {
    return this.#isPaused;
  }

  /** Opens a round, and gives it the keys. */
  start(round: RoundRequest): void {
    this.#send({ ...round, type: 'start' });
    this.focus();
  }

  /** Holds the game until `resume` or `start`. */
  pause(): void {
    this.#send({ type: 'pause' });
  }

  resume(): void {
    this.#send({ type: 'resume' });
  }

  mute(muted = true): void {
    this.#send({ type: 'mute', muted });
  }

  /** Fields that are left out stay as they are. */
  configure(change: Configuration): void {
    const hadNoLink = !this.#link;
    this.#send({ ...change, type: 'configure' });
    const given = Object.entries(change).filter(([, value]) => value !== undefined);
    this.#configuration = { ...this.#configuration, ...Object.fromEntries(given) };
    if (hadNoLink && this.#link) this.#loadSoon();
  }

  /** Under `saves="host"`: the player's save, or null for a new player. Another `account` than before starts the game afresh. */
  load(save: string | null, account?: string): void {
    if (this.#requests.forgetOthers(account)) {
      this.#loadSoon();
      this.#waiting = this.#waiting.filter(({ type }) => type !== 'load');
    }
    this.#send({ type: 'load', save, account });
  }

  /** Ends a break. */
  continue(): void {
    this.#send({ type: 'continue' });
  }

  /** Shows it on the result of the round that ended last. */
  leaderboard(board: Leaderboard): void {
    this.#send({ ...board, type: 'leaderboard' });
  }

  /** Gives the game the keys. */
  override focus(): void {
    this.#frame?.contentWindow?.focus();
  }

  connectedCallback(): void {
    // A property that was set before this script ran hides the element's own.
    for (const name of PROPERTIES.filter((each) => Object.hasOwn(this, each))) {
      const value = this[name];
      delete this[name];
      this.configure(fromProperty(name, value));
    }
    window.addEventListener('message', this.#onMessage);
    window.addEventListener('hashchange', this.#onHashChange);
    TrioArcadeElement.#onPage.add(this);
    TrioArcadeElement.#sharePads();
    this.#loadSoon();
  }

  disconnectedCallback(): void {
    window.removeEventListener('message', this.#onMessage);
    window.removeEventListener('hashchange', this.#onHashChange);
    TrioArcadeElement.#onPage.delete(this);
    TrioArcadeElement.#sharePads();
    this.#unload();
  }

  /** With this, `moveBefore` keeps the frame and its round. */
  connectedMoveCallback(): void {}

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (value === before) return;
    const change = CONFIGURING[name]?.(value);
    if (change) this.configure(change);
    else if (name !== 'muted') this.#loadSoon();
    else if (this.#frame || this.#requests.has('mute')) this.mute(isOn(value));
  }

  /** The page's share link, if it is still to be opened here. */
  get #link(): string | undefined {
    const link = this.shareUrl ? sharedLink() : undefined;
    return link === this.#openedLink ? undefined : link;
  }

  readonly #onHashChange = (): void => {
    this.#openedLink = undefined;
    if (this.#link) this.#loadSoon();
  };

  /** A pad reaches every frame, so beside another game each one listens only while it has the focus. */
  static #sharePads(): void {
    const elements = TrioArcadeElement.#onPage;
    for (const element of elements) {
      if (element.#isReady) element.#send({ type: 'gamepad', when: elements.size > 1 ? 'focused' : 'always' });
    }
  }

  /** Attributes that change together cause one load. */
  #loadSoon(): void {
    this.#unload();
    if (this.#isLoadDue) return;
    this.#isLoadDue = true;
    queueMicrotask(() => {
      this.#isLoadDue = false;
      if (this.isConnected) this.#load();
    });
  }

  #load(): void {
    const address = gameAddress(this, this.getAttribute('src') || TrioArcadeElement.defaultSrc, this.#link);
    if (!address) {
      this.#complain('<trio-arcade> needs a src: the http, https or file address of the game.');
      return;
    }
    // A new frame each time: steering the old one would add to the page's history.
    const frame = Object.assign(document.createElement('iframe'), {
      src: address.href,
      title: this.title || 'Trio Arcade',
      allow: PERMISSIONS,
      onload: () => {
        // The game loads itself anew when the server has a new version.
        this.#forgetGame();
        this.#post({ type: 'connect' });
        this.#timer ??= setTimeout(() => this.#complain(`No game answers at ${address}`), ANSWER_MS);
      },
    });
    const sandbox = this.getAttribute('sandbox');
    if (sandbox !== null) frame.setAttribute('sandbox', sandbox);
    this.#frame = frame;
    this.#root.append(frame);
  }

  #unload(): void {
    this.#frame?.remove();
    this.#frame = undefined;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#forgetGame();
  }

  #forgetGame(): void {
    if (this.#isReady) this.#waiting = this.#requests.messages;
    this.#isReady = false;
    this.#origin = '*';
    if (!this.#waiting.some(({ type }) => type === 'pause')) this.#announce('resume', {});
  }

  #complain(message: string): void {
    console.error(message);
    this.#announce('error', { message });
  }

  #send(message: HostMessage): void {
    // A copy, since it may be sent much later. This also throws at once for what no message can carry.
    const copy = structuredClone(message);
    this.#requests.note(copy);
    if (this.#isReady) this.#post(copy);
    else this.#waiting.push(copy);
  }

  #post(message: HostMessage): void {
    this.#frame?.contentWindow?.postMessage({ ...message, trio: 1 }, this.#origin);
  }

  readonly #onMessage = ({ source, origin, data }: MessageEvent<unknown>): void => {
    const message = source && source === this.#frame?.contentWindow ? readGameMessage(data) : undefined;
    if (!message) return;
    if (message.type === 'ready' && origin.startsWith('http')) this.#origin = origin;
    this.#announce(message.type, message.detail);
  };

  #announce(type: string, detail: object): void {
    if (type === 'pause' || type === 'resume') {
      if (this.#isPaused === (type === 'pause')) return;
      this.#isPaused = type === 'pause';
    }
    if (type === 'ready') this.#onReady();
    if (type === 'quit') this.#requests.endPause();
    if (type === 'save') this.#requests.noteSave(detail as TrioArcadeEventMap['save']['detail']);
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  #onReady(): void {
    clearTimeout(this.#timer);
    this.#isReady = true;
    this.#openedLink ??= this.#link;
    TrioArcadeElement.#sharePads();
    if (this.autofocus || this.#waiting.some(({ type }) => type === 'start')) this.focus();
    for (const message of this.#waiting.splice(0)) this.#post(message);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'trio-arcade': TrioArcadeElement;
  }
}

// A page may well load this twice.
if (globalThis.customElements && !customElements.get('trio-arcade')) {
  customElements.define('trio-arcade', TrioArcadeElement);
}
