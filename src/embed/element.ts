import type { GameMessage, HostMessage, RoundRequest } from '../app/host/messages';
import { readGameMessage } from './read-game-message';

/** One DOM event for each message of the game's, with the message's fields as its `detail`. */
export type TrioArcadeEventMap = {
  [Message in GameMessage as Message['type']]: CustomEvent<Omit<Message, 'type'>>;
};
type Listener<Type extends keyof TrioArcadeEventMap> = (event: TrioArcadeEventMap[Type]) => void;

const PARAMETERS = ['game', 'mode', 'difficulty', 'level', 'games', 'seed', 'daily', 'lang', 'theme'];
const CODES = ['maze', 'puzzle', 'replay'];
const PERMISSIONS = 'gamepad; autoplay; fullscreen; keyboard-map; clipboard-write';
/** The spacer gives the usual height, upright where it is narrow, and yields to any height that the page sets. */
const STYLE =
  ':host{display:block;position:relative;overflow:hidden;container-type:inline-size;background:#0a0a23}' +
  ':host([hidden]){display:none}iframe{position:absolute;inset:0;width:100%;height:100%;border:0}' +
  'div{height:clamp(360px,56.25cqw,90svh)}@container (width<600px){div{height:640px}}';
const ANSWER_MS = 15_000;

/** A stand-in where there is no DOM, so that a server can import a page's modules. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

export interface TrioArcadeElement {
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
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the interface only narrows methods that every element has
export class TrioArcadeElement extends Base {
  static readonly observedAttributes = [...PARAMETERS, ...CODES, 'src', 'sandbox', 'muted'];
  /** The game's address for elements without `src`. The plain script sets it to its own folder. */
  static defaultSrc?: string;
  static readonly #onPage = new Set<TrioArcadeElement>();

  readonly #root = this.attachShadow({ mode: 'open' });
  #frame?: HTMLIFrameElement;
  #isLoadDue = false;
  #isReady = false;
  #isPaused = false;
  #waiting: HostMessage[] = [];
  /** The page's own pause and mute, which outlast a reload of the frame. */
  readonly #standing = new Map<string, HostMessage>();
  #timer?: ReturnType<typeof setTimeout>;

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

  /** Gives the game the keys. */
  override focus(): void {
    this.#frame?.contentWindow?.focus();
  }

  connectedCallback(): void {
    window.addEventListener('message', this.#onMessage);
    TrioArcadeElement.#onPage.add(this);
    TrioArcadeElement.#sharePads();
    this.#loadSoon();
  }

  disconnectedCallback(): void {
    window.removeEventListener('message', this.#onMessage);
    TrioArcadeElement.#onPage.delete(this);
    TrioArcadeElement.#sharePads();
    this.#unload();
    this.#waiting = [];
    this.#standing.clear();
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (value === before) return;
    if (name !== 'muted') this.#loadSoon();
    else if (this.#frame) this.mute(this.#isMuted);
  }

  get #isMuted(): boolean {
    return !['0', 'false'].includes(this.getAttribute('muted') ?? '0');
  }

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
    const address = this.#address();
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
    if (this.#isReady) this.#waiting = [...this.#standing.values()];
    this.#isReady = false;
    if (this.#isPaused) this.#announce('resume', {});
  }

  #complain(message: string): void {
    console.error(message);
    this.#announce('error', { message });
  }

  #address(): URL | undefined {
    const src = this.getAttribute('src') || TrioArcadeElement.defaultSrc;
    if (!src || !URL.canParse(src, document.baseURI)) return undefined;
    const address = new URL(src, document.baseURI);
    for (const name of PARAMETERS) {
      const value = this.getAttribute(name);
      if (value) address.searchParams.set(name, value);
    }
    for (const name of CODES) if (this.getAttribute(name)) address.hash = `${name}=${this.getAttribute(name)}`;
    if (this.hasAttribute('muted')) address.searchParams.set('muted', this.#isMuted ? '1' : '0');
    return /^(https?|file):$/.test(address.protocol) ? address : undefined;
  }

  #send(message: HostMessage): void {
    if (message.type === 'pause' || message.type === 'mute') this.#standing.set(message.type, message);
    if (message.type === 'resume' || message.type === 'start') this.#standing.delete('pause');
    if (this.#isReady) this.#post(message);
    else this.#waiting.push(message);
  }

  #post(message: HostMessage): void {
    // A sandboxed frame has no origin to name, and these messages hold no secret.
    this.#frame?.contentWindow?.postMessage({ ...message, trio: 1 }, '*');
  }

  readonly #onMessage = ({ source, data }: MessageEvent<unknown>): void => {
    const message = source && source === this.#frame?.contentWindow ? readGameMessage(data) : undefined;
    if (message) this.#announce(message.type, message.detail);
  };

  #announce(type: string, detail: object): void {
    if (type === 'pause' || type === 'resume') this.#isPaused = type === 'pause';
    if (type === 'ready') this.#onReady();
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  #onReady(): void {
    clearTimeout(this.#timer);
    this.#isReady = true;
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
