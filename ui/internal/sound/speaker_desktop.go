//go:build !js

package sound

import "github.com/ebitengine/oto/v3"

// prepareDevice is for a browser.
func (*Speaker) prepareDevice() {}

// keepAwake is for a browser, which suspends the device by itself.
func (*Speaker) keepAwake(*oto.Context) {}
