import { mountPage } from '../shell/page.js';

mountPage('atm', () => <p>atm</p>);
