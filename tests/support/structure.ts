const byJson = (a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b));

/**
 * A copy of everything that can be reached from a value, private fields included, as plain data. Fields named in
 * `skipped` are left out. So are functions, and with them whatever lives only in a closure or a `#field`.
 */
export function structureOf(value, skipped = [], parents = []) {
  if (typeof value === 'function') return 'a function';
  // Adding 0 turns -0 into 0, which no rule tells apart.
  if (typeof value !== 'object' || value === null) return typeof value === 'number' ? value + 0 : value;
  if (parents.includes(value)) return 'a parent';
  const path = [...parents, value];
  const copy = (part) => structureOf(part, skipped, path);
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return Array.from(value, copy);
  // A restore may put entries back in another order.
  if (value instanceof Map || value instanceof Set) return Array.from(value, copy).sort(byJson);
  // A History's snapshot shares an array that goes on growing, and owns only its start.
  if (Array.isArray(value.items) && 'length' in value) return value.items.slice(0, value.length).map(copy);
  const fields = {};
  for (const name in value) if (value[name] !== undefined && !skipped.includes(name)) fields[name] = copy(value[name]);
  return fields;
}
