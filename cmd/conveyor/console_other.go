//go:build !windows && !js

package main

// attachConsole is needed only on Windows.
func attachConsole() {}
