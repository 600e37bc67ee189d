//go:build !js

package input

import "runtime"

// wheelNotch returns what Ebitengine reports for one notch of a wheel.
func wheelNotch() float64 {
	if runtime.GOOS == "darwin" {
		// macOS counts lines of ten points, and ten of them go as far as a notch does elsewhere.
		return 10
	}
	return 1
}
