// Package host is what differs between a desktop and a browser, other than storage.
package host

// A File is one that the player chose.
type File struct {
	Name string
	Data []byte
	Err  error
}

// Events is what the surroundings have reported since the last Poll.
type Events struct {
	// Hidden means that the page went out of sight, or a touch was taken from it.
	Hidden bool
	// Touchscreen means that the device's main pointer is a finger. It is said once.
	Touchscreen bool
	// Link is the new text after the address's '#'.
	Link  string
	Files []File
}
