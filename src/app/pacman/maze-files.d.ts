declare module 'virtual:mazes' {
  /** levels/pacman/ and levels/arcade/, each in the menu's order, and the number of files in the other two folders. */
  const mazes: Readonly<Record<'files' | 'campaign', readonly import('./bundled-maze').BundledMaze[]>> & {
    readonly counts: Readonly<Record<'journey' | 'rush', number>>;
  };
  export default mazes;
}

declare module 'virtual:mazes.journey' {
  const mazes: readonly import('./bundled-maze').BundledMaze[];
  export default mazes;
}

declare module 'virtual:mazes.rush' {
  const mazes: readonly import('./bundled-maze').BundledMaze[];
  export default mazes;
}
