declare module 'virtual:mazes' {
  /** levels/pacman/ and levels/arcade/, each in the menu's order. */
  const mazes: Readonly<Record<'files' | 'campaign', readonly import('./bundled-maze').BundledMaze[]>>;
  export default mazes;
}
