import { mountPage } from '../shell/page.js';
import { Tabs } from './tabs.js';
import './atm.css';
import './machine.css';

mountPage('atm', Tabs);
