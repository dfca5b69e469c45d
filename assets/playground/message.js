// One message: its text, its picture with the pieces that can be tapped, and its buttons.

import { element } from "./dom.js";
import { markup } from "./markup.js";

/** @import { Button, Message, View } from "./view.js" */
/** @typedef {{ press: (message: Message, button: Button) => void, dismiss: (message: Message) => void, learn: () => void }} Hands */

/** @type {(message: Message, view: View, hands: Hands) => HTMLElement} */
export function article(message, view, hands) {
  const node = element("article", { id: `m${message.id}` });
  const press = (/** @type {Button} */ button) => hands.press(message, button);
  node.classList.toggle("private", message.private);
  node.classList.toggle("pinged", message.pinged);
  if (message.private) {
    const dismiss = element("button", { className: "dismiss", onclick: () => hands.dismiss(message) }, view.words.dismiss);
    node.append(element("div", { className: "notice" }, view.words.private, dismiss));
  }
  node.append(element("div", { className: "text" }, element("div", {}, ...markup(message.text, view))));

  const { file } = message;
  if (file?.picture) {
    const spots = pieceSpots(message.rows.flat(), press);
    node.append(element("figure", {}, element("img", { src: file.url, alt: file.alt }), ...spots));
    const lesson = element("button", { className: "grey", onclick: hands.learn }, view.words.learn);
    if (spots.length > 0) node.append(element("p", { className: "first-move" }, view.words["first-move"], lesson));
  } else if (file) {
    node.append(element("a", { className: "file", href: file.url, download: file.name }, file.name));
  }

  for (const row of message.rows) {
    const buttons = row.map((button) => {
      const properties = { className: button.style, value: button.id, disabled: !button.enabled };
      return element("button", { ...properties, onclick: () => press(button) }, button.label);
    });
    node.append(element("div", { className: "row" }, ...buttons));
  }
  return node;
}

/**
 * Keyboards and screen readers have the buttons under the picture, so these are for pointers alone.
 * @type {(buttons: Button[], press: (button: Button) => void) => HTMLElement[]}
 */
function pieceSpots(buttons, press) {
  const places = buttons.flatMap((button) => (button.enabled ? button.areas.map((area) => ({ button, area })) : []));
  const spots = places.map(({ button, area: [left, top, width, height] }) => {
    // A stuck piece presses the button that says why, and does not glow.
    const className = button.style === "blue" ? "spot" : "stuck";
    const node = element("span", { className, ariaHidden: "true", title: button.label, onclick: pressNearest });
    const shares = { left: left + width / 2, top: top + height / 2, width, height };
    for (const [name, share] of Object.entries(shares)) node.style.setProperty(name, `${share * 100}%`);
    return { node, button };
  });

  /**
   * On a phone a spot is wider than its house, so those of neighbours overlap.
   * @param {MouseEvent} tap
   */
  function pressNearest(tap) {
    const distance = (/** @type {HTMLElement} */ node) => {
      const { x, y, width, height } = node.getBoundingClientRect();
      return Math.hypot(x + width / 2 - tap.clientX, y + height / 2 - tap.clientY);
    };
    press(spots.reduce((best, spot) => (distance(spot.node) < distance(best.node) ? spot : best)).button);
  }

  return spots.map(({ node }) => node);
}
