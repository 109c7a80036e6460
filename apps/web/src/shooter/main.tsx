import { mountPage } from '../shell/page.js';

mountPage('shooter', () => <p>shooter</p>);
