import { mountPage } from '../shell/page.js';
import { Menu } from './menu.js';
import { playAlong } from './music.js';
import { Play } from './play.js';
import { openSession, screen } from './session.js';
import { readSharedDeal } from './shared-deal.js';
import { soundEvents } from './sounds.js';
import './menu.css';
import './play.css';
import './board.css';

openSession(readSharedDeal());
soundEvents();
playAlong();
mountPage('link', () => (screen.value === 'play' ? <Play /> : <Menu />));
