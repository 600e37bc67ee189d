//go:build !js

package host

// NewTextBox returns nil, because a window has no text box to offer.
func NewTextBox() TextBox { return nil }
