declare module 'virtual:catalogues' {
  type Catalogues = Readonly<Record<string, import('../../locales/phrases').Catalogue>>;
  /** For each language but English: `menu`, `play` and the other groups, each as its catalogues by name. */
  const loaders: Readonly<Record<string, Readonly<Record<string, () => Promise<{ default: Catalogues }>>>>>;
  export default loaders;
}
