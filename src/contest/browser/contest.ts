// The script of a contest's pages. It only shows and sends; the server decides.
import './contest.css';
import { followClock } from './countdown.ts';
import { takeOverForms } from './forms.ts';
import { keepLive, localiseTimes } from './live.ts';

localiseTimes(document);
takeOverForms();
if (document.body.dataset.phase) followClock();
if (document.querySelector('[data-live]')) keepLive();
