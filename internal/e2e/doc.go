// Package e2e holds the tests that drive the real program from outside: in an X
// window with xdotool, tick by tick as an Ebitengine guest, and in browsers.
// They judge it by its pixels, its sound and the files that it saves.
package e2e
