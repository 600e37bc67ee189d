//go:build !unix && !windows

package subprocess

import (
	"errors"
	"os/exec"
)

// This file is for systems that have no processes, such as a browser. There Start always fails.

const notFoundStatus = 127

func shellCommand(commandLine string) *exec.Cmd { return exec.Command(commandLine) }

type family struct{}

func startFamily(*exec.Cmd) (*family, error) { return nil, errors.ErrUnsupported }

func (*family) kill() {}
