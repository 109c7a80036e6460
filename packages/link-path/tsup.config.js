import { library } from '../../tsup.base.js';

export default library({ index: 'src/index.ts', game: 'src/game/index.ts' });
