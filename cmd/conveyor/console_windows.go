package main

import (
	"os"

	"golang.org/x/sys/windows"
)

// attachConsole lets the commands print. A release is linked as a windowed
// program, so that a double click opens no console, and such a program starts
// with no output unless it is redirected.
func attachConsole() {
	const parentProcess = ^uint32(0)
	streams := []**os.File{&os.Stdout, &os.Stderr}
	var unconnected []**os.File
	for _, stream := range streams {
		if _, err := (*stream).Stat(); err != nil {
			unconnected = append(unconnected, stream)
		}
	}
	attach := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole")
	attached, _, _ := attach.Call(uintptr(parentProcess))
	if attached == 0 {
		return
	}
	for _, stream := range unconnected {
		if console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0); err == nil {
			*stream = console
		}
	}
}

// showMessageBox shows one line of printable text, and waits until it is dismissed.
func showMessageBox(message string) {
	const style = windows.MB_OK | windows.MB_ICONERROR | windows.MB_SETFOREGROUND
	// If this fails too, there is no way left to say anything.
	_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(message), windows.StringToUTF16Ptr("Conveyor"), style)
}
