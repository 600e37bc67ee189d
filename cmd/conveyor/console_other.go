//go:build !windows && !js

package main

// attachConsole is needed only on Windows.
func attachConsole() {}

// showMessageBox is needed only on Windows. Elsewhere a desktop keeps a log of standard error.
func showMessageBox(string) {}
