//go:build !probe

package ui

import "github.com/conveyor/conveyor/ui/internal/paint"

// probeFrame does nothing in the program that players get. The one for tests is in probe.go.
func probeFrame(*paint.Canvas, int) {}
