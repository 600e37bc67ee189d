//go:build !js

package sound

import "github.com/ebitengine/oto/v3"

// prepareDevice is for a browser.
func (*Speaker) prepareDevice() {}

// keepAwake is for a browser; on a desktop, oto itself wakes the device.
func (*Speaker) keepAwake(*oto.Context) {}
