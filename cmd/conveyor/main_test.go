//go:build !js

package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"conveyor": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata", Cmds: map[string]func(*testscript.TestScript, bool, []string){
		// exits CODE COMMAND... is exec for a command that must fail with that code.
		"exits": func(ts *testscript.TestScript, _ bool, args []string) {
			err := ts.Exec(args[1], args[2:]...)
			if exit, ok := errors.AsType[*exec.ExitError](err); !ok || fmt.Sprint(exit.ExitCode()) != args[0] {
				ts.Fatalf("got %v, want exit status %s", err, args[0])
			}
		},
		// sparse FILE GIB makes a huge file that takes no room.
		"sparse": func(ts *testscript.TestScript, _ bool, args []string) {
			size, err := strconv.ParseInt(args[1], 10, 32)
			ts.Check(err)
			ts.Check(os.Truncate(ts.MkAbs(args[0]), size<<30))
		},
	}})
}
