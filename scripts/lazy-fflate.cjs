/*! Includes fflate, Copyright (c) Arjun Barrett, under the MIT licence in that package. */
// Stands for fflate in the bundle. It builds its tables as it loads, which would slow the start of every command.
const load = () => require('fflate/browser');

exports.deflateSync = (bytes, options) => load().deflateSync(bytes, options);
Object.defineProperty(exports, 'Inflate', { get: () => load().Inflate });
