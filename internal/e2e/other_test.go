//go:build !linux

package e2e

import "testing"

func TestEndToEnd(t *testing.T) { t.Skip("the window and browser tests need Linux, for Xvfb") }
