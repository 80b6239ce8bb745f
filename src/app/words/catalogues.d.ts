declare module 'virtual:catalogues' {
  type Catalogues = Readonly<Record<string, import('../../locales/phrases').Catalogue>>;
  /** For each language but English: its `menu` and its `play` folder, each as its catalogues by name. */
  const loaders: Readonly<Record<string, Readonly<Record<'menu' | 'play', () => Promise<{ default: Catalogues }>>>>>;
  export default loaders;
}
