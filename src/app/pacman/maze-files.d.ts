declare module 'virtual:mazes' {
  /** The files in levels/pacman/, in the menu's order, with their bytes in base64. */
  const files: readonly { readonly file: string; readonly base64: string }[];
  export default files;
}
