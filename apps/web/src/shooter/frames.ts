export { runFrames } from '../shell/frames.js';
