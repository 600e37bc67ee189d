//go:build linux

package e2e

import (
	"bytes"
	"errors"
	"image"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"
)

// The sizes of the windows that most tests use.
var (
	desktopSize = image.Pt(1280, 720)
	phoneSize   = image.Pt(390, 844)
)

// A guest is the real program, run a tick at a time with made-up devices. Each look at its frame plays one tick.
type guest struct {
	*vmhost.GuestSession
	screen
	surface *ebiten.Image
	process *exec.Cmd
	stderr  bytes.Buffer
}

func startGuest(t *testing.T, folder dataFolder, size image.Point, arguments ...string) *guest {
	t.Helper()
	need(t, "Xvfb")
	g := &guest{process: exec.Command(guestProgram(), append(arguments, "--data-dir", folder.path)...)}
	frameFile := filepath.Join(t.TempDir(), "frame.json")
	nextFrame := func() frame {
		g.play(1)
		g.mustDraw()
		return frameIn(frameFile)
	}
	g.screen = newScreen(t, nextFrame, func() image.Image { return g.pixels() })

	listener := must(net.ListenUnix("unix", &net.UnixAddr{Net: "unix", Name: filepath.Join(scratch, "guest.sock")}))
	endpoint := must(vmhost.EndpointURLFromAddr(listener.Addr()))
	g.process.Env = append(os.Environ(), "EBITENGINE_VM_ENDPOINT="+endpoint, "CONVEYOR_FRAME="+frameFile)
	g.process.Stderr = &g.stderr
	background(t, g.process)
	check(t, "setting a deadline", listener.SetDeadline(time.Now().Add(time.Minute)))
	connection := must(listener.Accept())
	check(t, "closing the listener", listener.Close())
	g.GuestSession = must(vmhost.NewGuestSession(connection, &vmhost.NewGuestSessionOptions{IdleTimeout: time.Minute}))
	t.Cleanup(g.stop)
	g.resize(size)
	g.play(2)
	return g
}

// stop closes the window, and waits until the program has saved and gone.
func (g *guest) stop() {
	if g.process.ProcessState != nil {
		return
	}
	if err := errors.Join(g.Close(), g.process.Wait()); err != nil {
		g.t.Errorf("the game ended badly: %v\n%s", err, &g.stderr)
	}
}

func (g *guest) resize(size image.Point) {
	old := g.surface
	g.surface = ebiten.NewImage(size.X, size.Y)
	want(g.t, "the error of resizing", g.SetOutsideScreen(g.surface), nil)
	if old != nil {
		old.Deallocate()
	}
}

func (g *guest) play(ticks int) {
	g.t.Helper()
	g.AdvanceTicks(ticks)
	if !g.WaitTicks() {
		g.t.Fatalf("the game stopped: %v", g.Err())
	}
}

// draw draws a frame, and reports whether the game is still running.
func (g *guest) draw() bool {
	g.AdvanceFrame()
	return g.WaitFrame() && g.CompositeFrame()
}

func (g *guest) mustDraw() {
	g.t.Helper()
	if !g.draw() {
		g.t.Fatalf("the game drew nothing: %v", g.Err())
	}
}

// pixels draws a frame and returns it.
func (g *guest) pixels() *image.RGBA {
	g.t.Helper()
	g.mustDraw()
	picture := image.NewRGBA(g.surface.Bounds())
	g.surface.ReadPixels(picture.Pix)
	return picture
}

// padButtons is the standard layout, in its order.
var padButtons = strings.Fields("A B X Y LB RB LT RT Back Start LS RS Up Down Left Right")

// holdPad holds some of the gamepad's buttons, and lets go of the rest.
func (g *guest) holdPad(names ...string) {
	buttons := map[ebiten.StandardGamepadButton]vmhost.GamepadStandardButtonState{}
	for i, name := range padButtons {
		var state vmhost.GamepadStandardButtonState
		if slices.Contains(names, name) {
			state = vmhost.GamepadStandardButtonState{Pressed: true, Value: 1}
		}
		buttons[ebiten.StandardGamepadButton(i)] = state
	}
	g.UpdateGamepads([]vmhost.GamepadState{{ID: 1, Name: "Pad", StandardButtons: buttons}})
}

// pad presses and releases some of the gamepad's buttons in turn.
func (g *guest) pad(names string) {
	for name := range strings.FieldsSeq(names) {
		g.holdPad(name)
		g.play(1)
		g.holdPad()
		g.play(1)
	}
}

// tapKeys presses and releases some keys in turn.
func (g *guest) tapKeys(keys ...ebiten.Key) {
	for _, key := range keys {
		g.PressKey(key)
		g.play(1)
		g.ReleaseKey(key)
		g.play(1)
	}
}

// moveMouse and setMouseButton each take one tick.

func (g *guest) moveMouse(to image.Point) {
	g.MoveCursor(float64(to.X), float64(to.Y))
	g.play(1)
}

func (g *guest) setMouseButton(down bool) {
	if down {
		g.PressMouseButton(ebiten.MouseButtonLeft)
	} else {
		g.ReleaseMouseButton(ebiten.MouseButtonLeft)
	}
	g.play(1)
}

func (g *guest) clickAt(at image.Point) {
	g.moveMouse(at)
	g.setMouseButton(true)
	g.setMouseButton(false)
}

// The fingers that the tests use.
const firstFinger, secondFinger ebiten.TouchID = 1, 2

// putFinger, moveFinger and liftFinger each take one tick.

func (g *guest) putFinger(finger ebiten.TouchID, at image.Point) {
	g.PressTouch(finger, float64(at.X), float64(at.Y))
	g.play(1)
}

func (g *guest) moveFinger(finger ebiten.TouchID, to image.Point) {
	g.MoveTouch(finger, float64(to.X), float64(to.Y))
	g.play(1)
}

func (g *guest) liftFinger(finger ebiten.TouchID) {
	g.ReleaseTouch(finger)
	g.play(1)
}

// stroke is a finger that goes down at the first place, and lifts at the last.
func (g *guest) stroke(from, to image.Point) {
	const steps = 6
	g.putFinger(firstFinger, from)
	for step := range steps + 1 {
		travelled := to.Sub(from).Mul(step).Div(steps)
		g.moveFinger(firstFinger, from.Add(travelled))
	}
	g.liftFinger(firstFinger)
}

func (g *guest) tapAt(at image.Point) { g.stroke(at, at) }

func (g *guest) tap(id string) {
	g.t.Helper()
	g.tapAt(middle(g.awaitSpot(id)))
}
