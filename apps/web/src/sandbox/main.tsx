import { mountPage } from '../shell/page.js';

mountPage('sandbox', () => <p>sandbox</p>);
