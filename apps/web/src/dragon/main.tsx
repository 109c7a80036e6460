import { mountPage } from '../shell/page.js';

mountPage('dragon', () => <p>dragon</p>);
