import { execFileSync } from 'node:child_process';

export const AWKWARD = 'Łódź <b>&"=1+1';

/** As Poppler reads it, with a form feed after each page. */
export const textOfPdf = (path) => execFileSync('pdftotext', ['-layout', path, '-'], { encoding: 'utf8' });
