// Playwright cannot drive a Firefox that it has not built itself, so these tests use Puppeteer, over WebDriver BiDi.
import { once } from 'node:events';
import { createServer } from 'node:http';
import puppeteer from 'puppeteer-core';
import { pointsOnScreen } from '../support/browser.js';
import { findFirefox } from '../support/programs.js';

/** It reaches only loopback and files. It looks up no name, and its proxy for all else is ours, which hangs up. */
export async function launchFirefox() {
  const proxy = createServer().on('connection', (socket) => socket.destroy());
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
  const { address, port } = proxy.address();
  return puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    timeout: 120_000,
    extraPrefsFirefox: {
      'network.dns.disabled': true,
      'network.proxy.type': 1,
      'network.proxy.http': address,
      'network.proxy.http_port': port,
      'network.proxy.ssl': address,
      'network.proxy.ssl_port': port,
      'network.proxy.failover_direct': false,
      'network.proxy.allow_bypass': false,
    },
  });
}

/** The board of a page, worked by real input. Spots are in the units of its drawing. */
export function boardOf(page) {
  const settled = () => page.waitForSelector('.room[aria-busy=false]');
  const onScreen = async (spots) => (await page.waitForFunction(pointsOnScreen, {}, spots)).jsonValue();
  async function drag(spots, button = 'left') {
    const [first, ...rest] = await onScreen(spots);
    await page.mouse.move(first.x, first.y);
    await page.mouse.down({ button });
    for (const { x, y } of rest) await page.mouse.move(x, y);
    await page.mouse.up({ button });
  }
  async function swipe(spots) {
    const [first, ...rest] = await onScreen(spots);
    const finger = await page.touchscreen.touchStart(first.x, first.y);
    for (const { x, y } of rest) await finger.move(x, y);
    await finger.end();
  }
  return { settled, onScreen, drag, swipe };
}
