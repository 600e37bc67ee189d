//go:build !js

package ui

// followDensity is for a browser; on a desktop, Ebitengine follows the monitor itself.
func followDensity() {}
