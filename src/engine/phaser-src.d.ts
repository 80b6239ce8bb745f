// Phaser's source files ship without types. Each one that we import is the class of the same name in its typings.
declare module 'phaser-src/core/Game.js' {
  export default Phaser.Game;
}
declare module 'phaser-src/scene/Scene.js' {
  export default Phaser.Scene;
}
declare module 'phaser-src/gameobjects/image/Image.js' {
  export default Phaser.GameObjects.Image;
}
declare module 'phaser-src/physics/arcade/World.js' {
  export default Phaser.Physics.Arcade.World;
}
declare module 'phaser-src/physics/arcade/Body.js' {
  export default Phaser.Physics.Arcade.Body;
}
declare module 'phaser-src/physics/arcade/StaticBody.js' {
  export default Phaser.Physics.Arcade.StaticBody;
}
declare module 'phaser-src/const.js' {
  const constants: { readonly AUTO: number; readonly CANVAS: number };
  export default constants;
}
declare module 'phaser-src/tilemaps/Formats.js' {
  const formats: { readonly TILED_JSON: number };
  export default formats;
}
declare module 'phaser-src/core/events/index.js' {
  export default Phaser.Core.Events;
}
declare module 'phaser-src/scene/events/index.js' {
  export default Phaser.Scenes.Events;
}
// Plugins and factories, imported only so that they register themselves.
declare module 'phaser-src/*' {}
