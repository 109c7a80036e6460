import { mountPage } from '../shell/page.js';
import { Panel } from './panel.js';
import './shooter.css';
import { GameWindow } from './window.js';

const Shooter = () => (
  <div class="shooter">
    <GameWindow />
    <Panel />
  </div>
);
mountPage('shooter', Shooter, { placesNotices: true });
