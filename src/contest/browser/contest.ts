// The script of a contest's pages. It only shows and sends; the server decides.
import './contest.css';
import { takeOverForms } from './forms.ts';
import { keepLive } from './live.ts';
import { followSolverPage } from './solver-page.ts';
import { localiseTimes } from './times.ts';

localiseTimes(document);
takeOverForms();
if (document.body.dataset.phase) followSolverPage();
if (document.querySelector('[data-live]')) void keepLive();
