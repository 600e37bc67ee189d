//go:build linux

package e2e

import (
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// A window is a program on the X server, at the screen's top left.
type window struct {
	screen
	id      string
	command *exec.Cmd
	kill    func()
}

func openWindow(t *testing.T, folder dataFolder, arguments ...string) *window {
	t.Helper()
	need(t, "Xvfb", "xdotool")
	return openProgram(t, exec.Command(probedProgram(), append(arguments, "--data-dir", folder.path)...))
}

// openProgram starts a command that opens the game's window, and waits for its first picture.
func openProgram(t *testing.T, command *exec.Cmd) *window {
	t.Helper()
	frameFile := filepath.Join(t.TempDir(), "frame.json")
	command.Env = append(os.Environ(), "CONVEYOR_FRAME="+frameFile)
	w := &window{
		screen:  newScreen(t, func() frame { return frameIn(frameFile) }, xScreen),
		command: command,
		kill:    background(t, command),
	}
	eventually(t, "the window", func() bool {
		// It is an error to find none.
		out, _ := exec.Command("xdotool", "search", "--onlyvisible", "--name", "^Conveyor$").Output()
		w.id, _, _ = strings.Cut(string(out), "\n")
		return w.id != ""
	})
	eventually(t, "the window's corner to be at the screen's", func() bool {
		w.send("windowmove %s 0 0 windowfocus %[1]s", w.id)
		return startsAtCorner(xScreen())
	})
	return w
}

// startsAtCorner reports whether something is drawn right from a screen's top left. An empty screen is black,
// and so is a window before its first frame. Every screen of the game has many shades, whatever its look.
func startsAtCorner(picture image.Image) bool {
	const side, leastShades = 320, 32
	shades := map[color.Color]bool{}
	for y := range side {
		for x := range side {
			shades[picture.At(x, y)] = true
		}
	}
	return len(shades) >= leastShades && picture.At(0, 0) != color.RGBA{A: 0xff}
}

// send runs some commands of xdotool.
func (w *window) send(format string, values ...any) {
	w.t.Helper()
	arguments := strings.Fields(fmt.Sprintf(format, values...))
	runCommand(w.t, exec.Command("xdotool", arguments...))
}

// do runs some commands of xdotool, and waits until the game has seen what they did.
func (w *window) do(format string, values ...any) {
	w.t.Helper()
	w.send(format, values...)
	// The game reads its devices once a frame, and may have read them for the next one already.
	end := w.frame().Number + 2
	eventually(w.t, "the game to draw again", func() bool { return w.frame().Number >= end })
}

// keys presses and releases some keys in turn, by their names in X.
func (w *window) keys(names string) {
	w.t.Helper()
	for name := range strings.FieldsSeq(names) {
		w.do("key %s", name)
	}
}

func (w *window) moveMouse(to image.Point) {
	w.t.Helper()
	w.do("mousemove %d %d", to.X, to.Y)
}

// parkMouse takes the mouse out of the window, where it hovers over nothing.
func (w *window) parkMouse() {
	w.t.Helper()
	w.moveMouse(image.Pt(screenWidth-1, screenHeight-1))
}

func (w *window) click(id string) {
	w.t.Helper()
	w.moveMouse(middle(w.awaitSpot(id)))
	w.do("click 1")
}

// pixels returns the window's size on the screen.
func (w *window) pixels() (size image.Point) {
	out := runCommand(w.t, exec.Command("xdotool", "getwindowgeometry", w.id))
	_, geometry, _ := strings.Cut(out, "Geometry:")
	must(fmt.Sscanf(geometry, " %dx%d", &size.X, &size.Y))
	return size
}

// xScreen reads the X server's frame buffer, which it keeps as an XWD file.
func xScreen() image.Image {
	// The header is a row of 32-bit numbers, and these are the places of some. A table of colours follows it.
	const headerSize, width, height, bytesPerRow, colorCount = 0, 4, 5, 12, 19
	const bytesPerColor, bytesPerPixel = 12, 4
	data := must(os.ReadFile(filepath.Join(scratch, "Xvfb_screen0")))
	header := func(place int) int { return int(binary.BigEndian.Uint32(data[4*place:])) }
	picture := &image.RGBA{
		Pix:    data[header(headerSize)+bytesPerColor*header(colorCount):],
		Stride: header(bytesPerRow),
		Rect:   image.Rect(0, 0, header(width), header(height)),
	}
	// X has blue first, and no opacity.
	for pixel := range slices.Chunk(picture.Pix, bytesPerPixel) {
		pixel[0], pixel[2] = pixel[2], pixel[0]
		pixel[3] = 0xFF
	}
	return picture
}
