// The fixtures' hashes were made with this, so it may never change. It shares no code with the game's own hash.

const START = 0x811c9dc5;
const [LIST, TEXT, NOTHING] = [-1_000_001, -1_000_002, -1_000_003];

function mix(state, number) {
  const mixed = Math.imul(state ^ number, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

/** Objects are refused, since the order of their keys would count. */
function add(state, value) {
  if (Number.isInteger(value) || typeof value === 'boolean') return mix(state, Number(value));
  if (value === undefined) return mix(state, NOTHING);
  const isText = typeof value === 'string';
  if (!isText && !Array.isArray(value)) throw new TypeError(`Cannot hash ${JSON.stringify(value)}`);
  let next = mix(mix(state, isText ? TEXT : LIST), value.length);
  for (let at = 0; at < value.length; at++) next = isText ? mix(next, value.charCodeAt(at)) : add(next, value[at]);
  return next;
}

const written = (state) => (state >>> 0).toString(36);

/** Of whole numbers, texts, flags and lists of them. */
export function digestOf(value) {
  return written(add(START, value));
}

/** One hash rolled over all states, and given out after each `every` steps and at the end. */
export function* checkpointsOf(states, every) {
  let [state, steps] = [START, 0];
  for (const seen of states) {
    state = add(state, seen);
    if (++steps % every === 0) yield written(state);
  }
  if (steps % every !== 0) yield written(state);
}
