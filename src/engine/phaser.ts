// The slim Phaser: only the parts that the games use, straight from its source. The typings describe the full build,
// so a factory that is missing here (`scene.add.something`) shows up only in the browser tests.
import 'phaser-src/events/EventEmitter.js';
import 'phaser-src/cameras/2d/CameraManager.js';
import 'phaser-src/scene/ScenePlugin.js';
import 'phaser-src/gameobjects/DisplayList.js';
import 'phaser-src/gameobjects/UpdateList.js';
import 'phaser-src/gameobjects/GameObjectCreator.js';
import 'phaser-src/gameobjects/GameObjectFactory.js';
import 'phaser-src/tilemaps/TilemapCreator.js';
import 'phaser-src/physics/arcade/ArcadePhysics.js';

export { default as Constants } from 'phaser-src/const.js';
export { default as GameEvents } from 'phaser-src/core/events/index.js';
export { default as Game } from 'phaser-src/core/Game.js';
export { default as Image } from 'phaser-src/gameobjects/image/Image.js';
export { default as SceneEvents } from 'phaser-src/scene/events/index.js';
export { default as Scene } from 'phaser-src/scene/Scene.js';
export { default as MapFormats } from 'phaser-src/tilemaps/Formats.js';
