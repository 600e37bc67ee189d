//go:build probe

package ui

import "syscall/js"

// publishFrame leaves the frame in a variable of the page.
func publishFrame(text []byte) error {
	js.Global().Set("conveyorFrame", string(text))
	return nil
}
