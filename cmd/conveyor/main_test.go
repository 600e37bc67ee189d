//go:build !js

package main

import (
	"bytes"
	"compress/flate"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"testing"
	_ "time/tzdata" // The scripts choose time zones, which the system may lack.

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/conveyor/conveyor/internal/codes/sealed"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"conveyor": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exits, "sparse": sparse, "bomb": bomb,
		},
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

// bomb is "bomb FILE", which writes a challenge that unpacks to more than a gibibyte.
func bomb(ts *testscript.TestScript, _ bool, args []string) {
	var mebibyte bytes.Buffer
	w, err := flate.NewWriter(&mebibyte, flate.DefaultCompression)
	ts.Check(err)
	_, err = w.Write(make([]byte, 1<<20))
	ts.Check(errors.Join(err, w.Flush()))
	// What has been flushed can be repeated as it stands.
	code, err := sealed.Challenge.Seal(bytes.Repeat(mebibyte.Bytes(), 1100))
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(code), 0o600))
}
