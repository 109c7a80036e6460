import { mountPage } from '../shell/page.js';

mountPage('link', () => <p>link</p>);
