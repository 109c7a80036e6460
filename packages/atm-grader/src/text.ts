export { decodeText } from './intake/text.js';
