//go:build probe && !js

package ui

import "os"

// publishFrame leaves the frame in the file that CONVEYOR_FRAME names, if it names one.
func publishFrame(text []byte) error {
	path := os.Getenv("CONVEYOR_FRAME")
	if path == "" {
		return nil
	}
	// Renaming means that a test never reads half a frame.
	if err := os.WriteFile(path+".new", text, 0o600); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}
