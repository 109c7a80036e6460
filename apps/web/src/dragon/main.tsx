import { mountPage } from '../shell/page.js';
import { Arena } from './arena.js';
import { OddsPanel, Verdict } from './odds-panel.js';
import { SetupForm } from './setup-form.js';
import { UndoButton } from './undo.js';
import './page.css';
import './arena.css';
import './design.css';

mountPage('dragon', () => (
  <div class="dragon-page">
    <Verdict />
    <Arena />
    <SetupForm />
    <UndoButton />
    <OddsPanel />
  </div>
));
