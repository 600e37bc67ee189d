//go:build linux

package e2e

import (
	"bytes"
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"github.com/conveyor/conveyor/tetris"
)

// These tests play with one kind of device at a time.

const (
	// ledgeCode is the block that the tests change into slotCode in the editor.
	ledgeCode = "8FFF"
	// rushTicks is long enough to rush a complete first block to the gate, and too short for the second.
	rushTicks = 190
)

func TestGamepadAlone(t *testing.T) {
	folder := folderWithPack(t, ledgeCode)
	g := startGuest(t, folder, desktopSize)
	g.pad("Down Down Down A")
	g.awaitWords("Share code")
	// The row of holes becomes an upright bar, and Start saves.
	g.pad("Right Down A Down A Up Up Right A Right A Start")
	wantEventually(t, "the saved block", folder.firstBlock, slotCode)
	g.play(2)
	g.pad("B")
	g.awaitWords("Block editor")

	g.pad("Up Up Up A A")
	g.awaitWords("Rush")
	// Take the bar, turn it, place it and rush.
	g.pad("Y Y RB A")
	g.holdPad("RT")
	g.play(rushTicks)
	g.pad("Start")
	g.awaitWords("End and score")
	g.pad("Up A")
	g.awaitWords("Play again")
	want(t, "the blocks' points", fmt.Sprint(folder.awaitFinished().Judged), "[1]")

	g.pad("B B")
	g.awaitWords("Block editor")
	g.pad("Down A A")
	g.pad("LB A Left B Y")
	// A drop too many would move the focus on the results, so each waits to see what the last one did.
	eventually(t, "the game to be lost", func() bool {
		g.pad("Up")
		g.play(ticksPerSecond / 2)
		return g.says("Play again")
	})
	wantEventually(t, "games of Tetris lost", func() int { return folder.gamesFinished("tetris") }, 1)
	wantAtLeast(t, "pieces", folder.awaitFinished().Pieces, 9)
	// The name is the first letter of the keyboard on the screen.
	g.pad("A A Start")
	wantEventually(t, "the name", func() string { return folder.topScore().Name }, "Q")
}

// pushUnmapped presses in turn some buttons, counted from 1, of a gamepad that has no standard mapping.
// It has fourteen buttons and a hat, whose directions are the buttons from 15 on.
func (g *guest) pushUnmapped(numbers ...int) {
	const buttonsAndHat = 14 + 4
	for _, number := range numbers {
		for _, down := range []bool{true, false} {
			buttons := make([]bool, buttonsAndHat)
			buttons[number-1] = down
			g.UpdateGamepads([]vmhost.GamepadState{{ID: 1, Name: "Stick", Axes: []float64{0, 0}, Buttons: buttons}})
			g.play(1)
		}
	}
}

func TestUnmappedGamepadAlone(t *testing.T) {
	const accept, pause, hardDrop, hatDown = 1, 10, 13, 17
	folder := newFolder(t)
	folder.write("settings.toml", "[gamepad]\ntetris-hard = [\"Button 13\"]\n")
	g := startGuest(t, folder, desktopSize)
	g.pushUnmapped(hatDown, accept, accept, hardDrop, pause)
	g.stop()
	game := folder.inPlay()
	want(t, "the saved game", game.Game, "tetris")
	want(t, "pieces", game.Pieces, 1)
}

// corner is where a first tap can press nothing. That tap makes the game lay itself out for fingers.
var corner = image.Pt(1, 1)

func TestTouchAlone(t *testing.T) {
	folder := folderWithPack(t, ledgeCode)
	g := startGuest(t, folder, phoneSize)
	g.tapAt(corner)
	g.tap("editor")
	cells := g.awaitSpot("cells")
	g.stroke(cellOf(cells, 1, 1), cellOf(cells, 1, 2))
	g.stroke(cellOf(cells, 2, 0), cellOf(cells, 3, 0))
	g.tap("save")
	wantEventually(t, "the saved block", folder.firstBlock, slotCode)
	g.play(2)
	g.tap("back")

	g.tap("conveyor")
	g.tap("mode/arcade")
	g.fillSlotByTouch()
	g.putFinger(firstFinger, middle(g.awaitWords("Rush")))
	g.play(rushTicks)
	g.liftFinger(firstFinger)
	g.pauseByTouch()
	wantEventually(t, "the saved points", folder.pointsInPlay, "[1]")
	g.tap("quit")

	g.tap("tetris")
	g.tap("start")
	g.makeEachGesture()
	g.pauseByTouch()
	wantEventually(t, "pieces saved", folder.piecesInPlay, 1)
	buttons := slices.Compact(slices.Concat(folder.inputInPlay()...))
	want(t, "the gestures' buttons", strings.Join(buttons, " "), "left right left cw soft hard")
}

// pauseByTouch may have to tap twice, since a tap on a notice that covers the button only dismisses the notice.
func (g *guest) pauseByTouch() {
	g.t.Helper()
	g.tap("pause")
	if !g.says("Paused") {
		g.tap("pause")
	}
	g.awaitWords("Paused")
}

// fillSlotByTouch drags the bar to the first block, and turns it there with a second finger.
func (g *guest) fillSlotByTouch() {
	eventually(g.t, "the first block", func() bool {
		g.play(ticksPerSecond / 2)
		_, inSight := g.spot("block/1")
		return inSight
	})
	g.putFinger(firstFinger, middle(g.awaitSpot("bin/bar")))
	block := g.awaitSpot("block/1")
	// A part rides two cells above the finger, so that it can be seen.
	twoCellsDown := image.Pt(0, 2*block.Dy()/cellsAcross)
	g.moveFinger(firstFinger, middleOfSlot(block).Add(twoCellsDown))
	g.putFinger(secondFinger, corner)
	g.liftFinger(secondFinger)
	g.liftFinger(firstFinger)
}

// makeEachGesture taps both sides of a game of Tetris, drags left, taps the middle twice, and swipes down and up.
func (g *guest) makeEachGesture() {
	window := g.frame().Window.rectangle()
	centre := middle(window)
	toSide := image.Pt(window.Dx()*2/5, 0)
	// A real swipe is never quite straight.
	swipe := window.Dx() / 4
	drift := swipe / 20

	g.tapAt(centre.Sub(toSide))
	g.tapAt(centre.Add(toSide))
	g.tapAt(centre.Add(toSide))
	g.stroke(centre, centre.Add(image.Pt(-swipe, drift)))
	g.tapAt(centre)
	g.tapAt(centre)
	g.stroke(centre, centre.Add(image.Pt(drift, swipe)))
	g.stroke(centre, centre.Add(image.Pt(-drift, -swipe)))
}

// leftOfPiece returns the x of the first thing that is not dark in the well's top row, where only the piece is.
func leftOfPiece(picture *image.RGBA, well image.Rectangle) int {
	const darkBelow = 0x40
	cell := well.Dx() / tetris.Width
	y := well.Min.Y + cell*2/3
	for x := well.Min.X + cell/2; x < well.Max.X; x++ {
		if pixel := picture.RGBAAt(x, y); pixel.R >= darkBelow || pixel.G >= darkBelow {
			return x
		}
	}
	return well.Max.X
}

func TestKeyChangesTheFrameOfItsOwnTick(t *testing.T) {
	const glideTicks = 10
	g := startGuest(t, newFolder(t), desktopSize, "tetris", "--gravity", "none", "--seed", "1")
	well := g.awaitSpot("well")
	before := leftOfPiece(g.pixels(), well)
	g.PressKey(ebiten.KeyArrowLeft)
	g.play(1)
	g.ReleaseKey(ebiten.KeyArrowLeft)
	atOnce := before - leftOfPiece(g.pixels(), well)
	g.play(glideTicks)
	whole := before - leftOfPiece(g.pixels(), well)
	t.Logf("the piece moved %d of %d pixels in the key's own frame", atOnce, whole)
	if atOnce <= whole/2 || atOnce >= whole {
		t.Errorf("got %d of %d pixels at once, want most of them, with the rest left to glide", atOnce, whole)
	}
}

// oneDropFromALine is a game whose first piece clears a line where it falls.
const oneDropFromALine = `conveyor-replay 1
game: tetris
mode: zen
seed: 1
clear-delay: 0
queue: IT
board:
###....###
input:
`

func TestEachSwitchChangesThePicture(t *testing.T) {
	// Just after a line has cleared and the next piece has moved, every effect is showing.
	afterAClear := func(setting string) []byte {
		folder := newFolder(t)
		folder.write("settings.toml", "[look]\n"+setting)
		folder.write("line.replay", oneDropFromALine)
		g := startGuest(t, folder, desktopSize, "tetris", "--from", filepath.Join(folder.path, "line.replay"))
		defer g.stop()
		g.pad("Up Left")
		return g.pixels().Pix
	}
	usual := afterAClear("ghost = true")
	want(t, "the same game gives the same picture", bytes.Equal(usual, afterAClear("ghost = true")), true)
	for _, name := range []string{"ghost", "grid", "gliding", "particles", "flashes"} {
		want(t, name+" off looks the same", bytes.Equal(usual, afterAClear(name+" = false")), false)
	}
}
