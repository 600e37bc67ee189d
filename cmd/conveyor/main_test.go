//go:build !js

package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"testing"
	_ "time/tzdata" // The scripts choose time zones, which the system may lack.

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"conveyor": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:  "testdata",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "sparse": sparse},
	})
}

// exits is "exits STATUS COMMAND...", which runs a command that must fail with that status.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status, command := args[0], args[1:]
	err := ts.Exec(command[0], command[1:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); !ok || fmt.Sprint(exit.ExitCode()) != status {
		ts.Fatalf("got %v, want exit status %s", err, status)
	}
}

// sparse is "sparse FILE GIB", which makes a huge file that takes no room.
func sparse(ts *testscript.TestScript, _ bool, args []string) {
	const gibibyte = 1 << 30
	size, err := strconv.ParseInt(args[1], 10, 32)
	ts.Check(err)
	ts.Check(os.Truncate(ts.MkAbs(args[0]), size*gibibyte))
}
