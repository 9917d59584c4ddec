// The player alone, for the pages of an archive and of a contest. It takes over each element that has a puzzle file in
// `data-puzzle`. `data-modules` lists a setter's modules as JSON, `data-help` allows hints, and `data-owner` keeps one solver's
// progress from another's. A right answer fires the event `solved`, with its `key` in the detail, unless
// `data-keyless` says that the page asks for another key than the player would make.
import { mount } from './mount.ts';
import { Player } from './player.tsx';
import { idOf } from './store.ts';
import { enginesFor } from './worker-client.ts';
import './player.css';

for (const element of document.querySelectorAll<HTMLElement>('[data-puzzle]')) {
  const { puzzle: text = '', modules = '[]', owner = '', help, keyless } = element.dataset;
  const engines = enginesFor(JSON.parse(modules), 'board');
  const onFinish = (detail: object): unknown =>
    element.dispatchEvent(new CustomEvent('solved', { detail, bubbles: true }));
  // The picture that the page has stays there unless the puzzle can be played.
  engines.board.call('brief', [{ text, goal: 0 }]).then(
    () => {
      element.replaceChildren();
      element.classList.add('playing');
      mount(
        <Player
          {...{ engines, text, onFinish }}
          id={idOf(owner + text)}
          hasHelp={help !== undefined}
          hasHeading={false}
          isKeyless={keyless !== undefined}
          tellsKey={owner === ''}
        />,
        element,
      );
    },
    () => {},
  );
}
