// The shapes of what the page and `senet try` say to each other. Only the type checker reads this.

/**
 * @typedef {object} Button
 * @property {string} id its `custom_id`
 * @property {string} label
 * @property {"blue" | "green" | "red" | "grey"} style
 * @property {boolean} enabled
 * @property {number[][]} areas the houses on which a tap presses it: left, top, width and height, as shares of the picture
 */

/**
 * @typedef {object} Message
 * @property {string} id
 * @property {boolean} private
 * @property {boolean} pinged it has notified the viewer
 * @property {string} text
 * @property {Button[][]} rows
 * @property {{ url: string, name: string, alt: string, picture: boolean } | null} file
 */

/**
 * One of the viewer's games in this channel.
 * @typedef {object} Board
 * @property {number} game
 * @property {string} message
 * @property {boolean} running
 * @property {number | null} turn the member without whom it cannot go on
 */

/**
 * @typedef {object} View
 * @property {Message[]} messages
 * @property {string[]} answers the messages that the deed has added
 * @property {Board[]} boards
 * @property {string} channel
 * @property {{ id: string, name: string, thread: boolean, playing: boolean }[]} channels
 * @property {{ id: string, name: string, manager: boolean, autoplay: boolean }[]} members
 * @property {number} now the bot's time, in seconds
 * @property {string} language
 * @property {{ id: string, name: string }[]} languages
 * @property {Record<string, string>} words
 */

/**
 * @typedef {object} Deed
 * @property {boolean} [arrive]
 * @property {string} [line]
 * @property {[message: string, button: string]} [press]
 * @property {string} [dismiss]
 * @property {number} [skip_hours]
 * @property {[member: number, on: boolean]} [autoplay]
 * @property {boolean} [new_thread]
 */

export {};
