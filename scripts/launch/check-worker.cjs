module.exports = require('./load-command.cjs').command.checkOnThread;
