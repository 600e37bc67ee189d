//go:build linux

package e2e

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"github.com/conveyor/conveyor/internal/store"
)

var guestBuild = sync.OnceValues(func() (string, error) {
	path := filepath.Join(scratch, "guest")
	return path, goTool(nil, "build", "-tags", "ebitenginevmguest", "-o", path, "./cmd/conveyor")
})

// A guest is the real program, run a tick at a time with made-up devices.
type guest struct {
	*vmhost.GuestSession
	t       *testing.T
	screen  *ebiten.Image
	process *exec.Cmd
	stderr  bytes.Buffer
}

func startGuest(t *testing.T, folder string, width, height int, arguments ...string) *guest {
	t.Helper()
	need(t, "Xvfb")
	listener := must(net.Listen("unix", filepath.Join(scratch, "guest.sock")))
	g := &guest{t: t, process: exec.Command(must(guestBuild()), append(arguments, "--data-dir", folder)...)}
	g.process.Env = append(os.Environ(), "EBITENGINE_VM_ENDPOINT="+must(vmhost.EndpointURLFromAddr(listener.Addr())))
	g.process.Stderr = &g.stderr
	background(t, g.process)
	want(t, "setting a deadline", listener.(*net.UnixListener).SetDeadline(time.Now().Add(time.Minute)), nil)
	options := &vmhost.NewGuestSessionOptions{IdleTimeout: time.Minute}
	g.GuestSession = must(vmhost.NewGuestSession(must(listener.Accept()), options))
	want(t, "closing the listener", listener.Close(), nil)
	t.Cleanup(g.stop)
	g.resize(width, height)
	return g.wait(2)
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

func (g *guest) resize(width, height int) {
	old := g.screen
	g.screen = ebiten.NewImage(width, height)
	want(g.t, "resizing", g.SetOutsideScreen(g.screen), nil)
	if old != nil {
		old.Deallocate()
	}
}

func (g *guest) wait(ticks int) *guest {
	g.t.Helper()
	g.AdvanceTicks(ticks)
	if !g.WaitTicks() {
		g.t.Fatalf("the game stopped: %v", g.Err())
	}
	return g
}

func (g *guest) picture() *image.RGBA {
	g.t.Helper()
	g.AdvanceFrame()
	if !g.WaitFrame() || !g.CompositeFrame() {
		g.t.Fatalf("the game drew nothing: %v", g.Err())
	}
	picture := image.NewRGBA(g.screen.Bounds())
	g.screen.ReadPixels(picture.Pix)
	return picture
}

// padButtons is the standard layout, in its order.
var padButtons = strings.Fields("A B X Y LB RB LT RT Back Start LS RS Up Down Left Right")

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

func (g *guest) pad(names string) *guest {
	for name := range strings.FieldsSeq(names) {
		g.holdPad(name)
		g.wait(1).holdPad()
		g.wait(1)
	}
	return g
}

// stroke is a finger that goes down at the first place, and lifts at the last.
func (g *guest) stroke(from, to image.Point) *guest {
	const steps = 6
	g.PressTouch(1, float64(from.X), float64(from.Y))
	for i := range steps + 1 {
		at := from.Add(to.Sub(from).Mul(i).Div(steps))
		g.wait(1).MoveTouch(1, float64(at.X), float64(at.Y))
	}
	g.wait(1).ReleaseTouch(1)
	return g.wait(1)
}

func (g *guest) tap(x, y int) *guest { return g.stroke(image.Pt(x, y), image.Pt(x, y)) }

// awaitSlot waits until the first block of the pack has been saved with the holes of an upright bar.
func awaitSlot(t *testing.T, folder string) {
	t.Helper()
	eventually(t, "the pack to be saved", func() bool {
		return saved(folder).ChosenPack().Entries[0].Block.Code() == slotCode
	})
}

func TestGamepadAlone(t *testing.T) {
	folder := withPack(t, "8FFF")
	g := startGuest(t, folder, 1280, 720)
	// In the editor, Ledge's hole becomes the upright bar down from its second cell.
	g.pad("Down Down A Right Down A Down A Up Up Right A Right A Start")
	awaitSlot(t, folder)
	g.wait(2).pad("B Up Up A A Y Y RB A").holdPad("RT")
	g.wait(200).pad("Start Up A").wait(2)
	want(t, "Conveyor", fmt.Sprint(finished(t, folder).Judged), "[1]")

	// Name entry, then Tetris.
	g.pad("A A Start B B Down A A LB A Left B Y" + strings.Repeat(" Up", 20))
	eventually(t, "the game to be lost", func() bool { return saved(folder).Totals.Get().Tetris.Games == 1 })
	want(t, "Tetris", finished(t, folder).Pieces > 8, true)
	want(t, "name", saved(folder).Scores.Get().Tables[0].Entries[0].Name, "Q")
}

// pushUnmapped presses in turn some buttons, counted from 1, of a gamepad that has no standard mapping.
// It has fourteen buttons and a hat, whose directions are the buttons from 15 on.
func (g *guest) pushUnmapped(numbers ...int) *guest {
	for _, number := range numbers {
		for _, down := range []bool{true, false} {
			buttons := make([]bool, 18)
			buttons[number-1] = down
			g.UpdateGamepads([]vmhost.GamepadState{{ID: 1, Name: "Stick", Axes: []float64{0, 0}, Buttons: buttons}})
			g.wait(1)
		}
	}
	return g
}

func TestUnmappedGamepadAlone(t *testing.T) {
	const accept, pause, bound, hatDown = 1, 10, 13, 17
	folder := t.TempDir()
	settings := []byte("[gamepad]\ntetris-hard = [\"Button 13\"]\n")
	want(t, "writing the settings", store.Open(folder).Write("settings.toml", settings), nil)
	g := startGuest(t, folder, 1280, 720)
	g.pushUnmapped(hatDown, accept, accept, bound, pause).stop()
	game := inPlay(folder)
	if game.TetrisReport == nil {
		t.Fatal("got no saved game of Tetris, want one")
	}
	want(t, "pieces", game.Pieces, 1)
}

// Places on a phone of 390x844.
var (
	phoneBelt = image.Rect(40, 60, 350, 660)
	phoneBar  = image.Pt(148, 725)
)

func TestTouchAlone(t *testing.T) {
	folder := withPack(t, "8FFF")
	g := startGuest(t, folder, 390, 844)
	cell := func(x, y int) image.Point { return image.Pt(70+83*x, 170+83*y) }
	g.tap(1, 1).tap(195, 449).stroke(cell(1, 1), cell(1, 2)).stroke(cell(2, 0), cell(3, 0)).tap(345, 30)
	awaitSlot(t, folder)

	g.wait(2).tap(30, 30).tap(195, 287).tap(195, 90).wait(200)
	holes, _ := holesIn(g.picture(), phoneBelt)
	g.PressTouch(1, float64(phoneBar.X), float64(phoneBar.Y))
	g.wait(1).MoveTouch(1, float64(holes.X), float64(holes.Y+70))
	g.wait(1).PressTouch(2, 30, 400)
	g.wait(1).ReleaseTouch(2)
	g.wait(1).ReleaseTouch(1)
	g.wait(1).PressTouch(1, 290, 805)
	g.wait(180).ReleaseTouch(1)
	g.wait(1).tap(354, 32).wait(1)
	eventually(t, "the point to be saved", func() bool { return fmt.Sprint(inPlay(folder).Judged) == "[1]" })

	// Quit, and choose Tetris, which is lower now that there is a game to continue.
	g.tap(195, 512).tap(195, 430).tap(195, 90)
	at := image.Pt
	g.tap(40, 300).tap(350, 300).tap(350, 300).stroke(at(250, 300), at(155, 305)).tap(195, 300).tap(195, 300)
	g.stroke(at(195, 300), at(200, 400)).stroke(at(195, 400), at(190, 300)).tap(354, 32)
	eventually(t, "the piece to be saved", func() bool {
		return inPlay(folder).TetrisReport != nil && inPlay(folder).Pieces == 1
	})
	var pressed []string
	_, lines, _ := strings.Cut(string(saved(folder).Unfinished().Format()), "input:")
	for word := range strings.FieldsSeq(lines) {
		if slices.Contains([]string{"left", "right", "cw", "soft", "hard"}, strings.TrimSuffix(word, "!")) {
			pressed = append(pressed, strings.TrimSuffix(word, "!"))
		}
	}
	want(t, "gestures", strings.Join(slices.Compact(pressed), " "), "left right left cw soft hard")
}

func TestKeyChangesTheFrameOfItsOwnTick(t *testing.T) {
	g := startGuest(t, t.TempDir(), 1280, 720, "tetris", "--gravity", "none", "--seed", "1")
	// Only the piece is in the well's top row, so its left edge is the first thing that is not dark.
	edge := func() (x int) {
		picture := g.picture()
		for x = 490; picture.RGBAAt(x, 55).R < 0x40 && picture.RGBAAt(x, 55).G < 0x40; {
			x++
		}
		return x
	}
	before := edge()
	g.PressKey(ebiten.KeyArrowLeft)
	g.wait(1).ReleaseKey(ebiten.KeyArrowLeft)
	first := before - edge()
	g.wait(10)
	whole := before - edge()
	t.Logf("the piece moved %d of %d pixels in the key's own frame", first, whole)
	want(t, "most of the move shows at once, and the rest glides", first > whole/2 && first < whole, true)
}

func TestEachSwitchChangesThePicture(t *testing.T) {
	// Just after a line has cleared and the next piece has moved, every effect is showing.
	afterAClear := func(settings string) []byte {
		folder := t.TempDir()
		files := store.Open(folder)
		const line = "conveyor-replay 1\ngame: tetris\nmode: zen\nseed: 1\nclear-delay: 0\nqueue: IT\n" +
			"board:\n###....###\ninput:\n"
		want(t, "writing the settings", files.Write("settings.toml", []byte("[look]\n"+settings)), nil)
		want(t, "writing the replay", files.Write("line.replay", []byte(line)), nil)
		g := startGuest(t, folder, 1280, 720, "tetris", "--from", files.Where("line.replay"))
		defer g.stop()
		return g.pad("Up Left").picture().Pix
	}
	usual := afterAClear("ghost = true")
	want(t, "the same game gives the same picture", bytes.Equal(usual, afterAClear("ghost = true")), true)
	for _, name := range []string{"ghost", "grid", "gliding", "particles", "flashes"} {
		want(t, name+" off looks the same", bytes.Equal(usual, afterAClear(name+" = false")), false)
	}
}
