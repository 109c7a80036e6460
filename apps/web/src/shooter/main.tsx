import { mountPage } from '../shell/page.js';
import { Panel } from './panel.js';
import './shooter.css';
import { GameWindow } from './window.js';

mountPage(
  'shooter',
  () => (
    <div class="shooter">
      <GameWindow />
      <Panel />
    </div>
  ),
  true,
);
