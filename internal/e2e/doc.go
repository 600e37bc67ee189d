// Package e2e holds the tests that drive the real program from outside: in an X
// window with xdotool, tick by tick as an Ebitengine guest, and in browsers.
// They judge it by its words, its pixels, its sound and the files that it saves.
//
// Most of them build it with the probe tag, with which it tells them the words
// and the marked areas of each frame. So they find what they press by its id,
// and wait for the game and not for the clock.
package e2e
