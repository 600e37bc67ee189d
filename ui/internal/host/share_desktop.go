//go:build !js

package host

// Share does nothing, since only a browser has a share sheet.
func Share(string) Sharing { return NoSheet }
