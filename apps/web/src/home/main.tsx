import { mountPage } from '../shell/page.js';

mountPage('home', () => <p>home</p>);
