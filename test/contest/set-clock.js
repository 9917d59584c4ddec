// Loaded into a server with --import, so that a test decides what time it is there.
import { readFileSync } from 'node:fs';

Date.now = () => Number(readFileSync(process.env.CLOCK_FILE, 'utf8'));
