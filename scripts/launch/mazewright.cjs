#!/usr/bin/env node
require('./load-command.cjs').command.main();
