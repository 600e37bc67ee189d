package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

func editing(t *testing.T) *rig { return newRig(t, Options{Edit: true}) }

// gridCell returns the middle of a cell of the block that is being edited.
func (r *rig) gridCell(x, y float64) paint.Point {
	r.t.Helper()
	return r.onCells("cells", x+0.5, y+0.5)
}

func TestPaintingAndUndo(t *testing.T) {
	r := editing(t).sees("8FFF").keys("Space").sees("0FFF", "changed")
	r.point(r.gridCell(0, 3), true).point(r.gridCell(1, 3), true).point(r.gridCell(3, 3), true).letGo().sees("0FF0")
	r.keys("ControlLeft+Z").sees("0FFF").keys("ControlLeft+Z").sees("8FFF")
	r.lacks("changed")
	r.keys("ControlLeft+Y ControlLeft+ShiftLeft+Z").sees("0FF0")
}

func TestToolsCanAllBeUndone(t *testing.T) {
	r := editing(t).click("Faucet").sees("Holes 7 Par 2 Ways 1", "No other block")
	r.click("Copy").sees("Faucet copy", "Same shape as Faucet", "61 blocks")
	r.click("Turn").sees("36CE").click("Mirror").sees("C637").click("Invert").sees("39C8")
	r.click("Earlier", "New", "Generate", "Add it").sees("63 blocks", "Par 3").click("Delete", "Later")
	r.click("Name").write("Tap").keys("Enter").sees("Tap")
	const moreThanTheChanges = 20
	for range moreThanTheChanges {
		r.click("Undo")
	}
	want(t, "the pack", r.hasNoDraft().exportStarter(), editing(t).exportStarter())
}

// exportStarter returns the text of the Starter pack as it stands in the editor.
func (r *rig) exportStarter() string {
	r.t.Helper()
	r.click("Packs", "Export").settle()
	return readPackFile(r.t, filepath.Join(r.folder, "exports", "starter.blocks"))
}

func TestSavedBlockIsOnTheBeltAndRestoreBringsTheOriginal(t *testing.T) {
	r := editing(t).keys("Space ControlLeft+S").settle().sees("Saved.")
	r = r.restart(Options{Conveyor: &conveyor.Config{}})
	want(t, "the block that comes early", r.conveyorConfig().Early[0].Code(), "0FFF")
	r = r.restart(Options{Edit: true}).click("Packs", "Restore").press("confirm").sees("8FFF")
	r.restart(Options{Edit: true}).sees("8FFF")
}

func TestBlockWithNoHoleCannotBeSaved(t *testing.T) {
	r := editing(t).keys("Right Space Right Space Right Space PageDown ControlLeft+S").settle()
	r.sees("Cannot save. Ledge: the block has no hole.", "FFFF")
	_, err := os.Stat(filepath.Join(r.folder, "packs"))
	if !os.IsNotExist(err) {
		t.Errorf("looking for the packs folder: got %v, want it not to exist", err)
	}
}

func TestLeavingAsksAndADraftSurvivesACrash(t *testing.T) {
	r := editing(t).keys("Space Escape").sees("Save your changes?").keys("Escape").wait(draftEvery)
	r = r.restart(Options{Edit: true}).sees("unsaved changes", "0FFF")
	r.keys("Escape").click("Discard").sees("Replays")
	r = r.restart(Options{Edit: true}).sees("8FFF").keys("Space Escape Enter").settle().sees("Replays")
	r.restart(Options{Edit: true}).sees("0FFF").hasNoDraft()
}

func TestRestoreDropsUnsavedChangesToo(t *testing.T) {
	r := editing(t).keys("Space ControlLeft+S").settle().keys("Down Space").wait(draftEvery).settle()
	// A slow disk still has the draft when the pack is opened again.
	stuck := make(chan struct{})
	defer close(stuck)
	r.stallDisk(stuck)
	r.click("Packs", "Restore").press("confirm").sees("8FFF")
}

func TestDraftOfAnyPackIsFoundAfterACrash(t *testing.T) {
	r := editing(t)
	onStarter := r.restart(Options{Edit: true})
	r.click("Packs", "Workshop", "Edit").keys("Space").click("Packs")
	r = r.restart(Options{Edit: true}).sees("Workshop", "unsaved changes")
	r.click("Packs", "Rename").write("Shed").keys("Enter")
	r.restart(Options{Edit: true}).sees("Shed, 50 blocks, changed").settle()
	onStarter.catchUp().click("Packs").sees("built in, unsaved changes")
}

func TestWarningLapsesWhenThePackIsSaved(t *testing.T) {
	r := editing(t).keys("Right Space Right Space Right Space ControlLeft+S").sees("Cannot save")
	r.keys("Space ControlLeft+S").settle().sees("Saved.")
	r.lacks("Cannot save")
}

func TestImportedPackGetsATitleOfItsOwn(t *testing.T) {
	const pack = "title: Starter\ncodes: 8D73"
	r := newRig(t, Options{}).drop("a.blocks", pack).sees("Imported Starter 2")
	r.drop("b.blocks", pack+" F9BF").sees("Imported Starter 3")
}

func TestTestPlayComesBack(t *testing.T) {
	r := editing(t).keys("Space").write("t").sees("Rush")
	want(t, "block", r.conveyor().Belt()[0].Block.Code(), "0FFF")
	r.wait(200).write("t").sees("Block editor", "changed")
	r.click("Test", "On the belt").sees("Misses").click("Pause", "Quit").sees("Block editor")
	want(t, "the game to continue", r.profile.Unfinished(), nil)
}

func TestFileIsSavedInPlaceWithItsComments(t *testing.T) {
	file := filepath.Join(t.TempDir(), "mine.blocks")
	writePackFile(t, file, "// Mine.\r\ntitle: T\r\n// Tricky.\r\nname: A\r\ncodes: 8FFF")
	newRig(t, Options{EditFile: file}).keys("Space ControlLeft+S").settle()
	const saved = "// Mine.\nformat: 1\ntitle: T\n\n// Tricky.\nname: A\n....\n####\n####\n####\n"
	want(t, "file", readPackFile(t, file), saved)
}

func TestPackIsMadeExportedImportedAndPlayed(t *testing.T) {
	r := editing(t).click("Packs", "New pack").write("Night").keys("Enter").sees("Night, 1 block")
	r.keys("Space ControlLeft+S").settle()
	r.click("Packs", "Rename").write("Night shift").keys("Enter").settle().click("Export").settle()
	text, err := os.ReadFile(filepath.Join(r.folder, "exports", "night-shift.blocks"))
	want(t, "reading the export", err, nil)
	r.click("Delete").press("confirm").sees("Starter, 60 blocks")

	r = newRig(t, Options{}).drop("night-shift.blocks", string(text)).sees("Imported Night shift, 1 block")
	r = r.restart(Options{Conveyor: &conveyor.Config{}})
	want(t, "block", r.conveyor().Belt()[0].Block.Code(), "79BF")
}

func TestImportingTypedCodes(t *testing.T) {
	r := editing(t).click("Packs", "Import").write("8d73, f9b").keys("Enter")
	r.sees(`"f9b" is not a share code`, "8d73, f9b")
	r.keys("Enter End").write("f").keys("Enter").sees("Imported Shared blocks, 2 blocks")
}

func TestDialogsWorkByMouseAndPaste(t *testing.T) {
	r := editing(t).click("Packs", "New pack").write("Unwanted")
	r.click("Cancel", "New pack").write("Wanted").click("Create").sees("Wanted, 1 block")
	want(t, "packs", len(r.profile.Packs()), 5)
	want(t, "copying", r.desk.Clipboard.Copy("title: Pasted\n#...\n####\n####\n####"), nil)
	r.click("Packs", "Import").keys("ControlLeft+V").wait(2).sees("Imported Pasted")
	r.click("Edit").sees("Pasted, 1 block")
}

func TestCopyAndPaste(t *testing.T) {
	r := editing(t).keys("ControlLeft+C").wait(2).keys("ControlLeft+V").wait(2)
	r.sees("61 blocks", "Same shape as Ledge")
	r.desk.Clipboard = &notepad{broken: os.ErrNotExist}
	r.click("Copy code").wait(2).settle().sees("no clipboard", "share-code.txt")
}

// BenchmarkEditorClick is a click and its frame, which must cost less than a frame in any pack.
func BenchmarkEditorClick(b *testing.B) {
	order := conveyor.GenerateOrders(7, "benchmark")[6]
	space := func(r *rig) {
		r.reading.Tapped[control("Space")] = true
		r.wait(1)
	}
	for _, size := range []int{100, 10_000} {
		var blocks conveyor.Pack
		for i := range size {
			blocks.Entries = append(blocks.Entries, conveyor.Entry{Block: conveyor.Block(1 + i*7919%0xFFFE)})
		}
		b.Run(fmt.Sprint("block/", size), func(b *testing.B) {
			r := editingPack(b, blocks)
			for b.Loop() {
				space(r)
			}
		})
		// Each click lifts a part or lays it again, so each is an order that must be solved.
		b.Run(fmt.Sprint("order/", size), func(b *testing.B) {
			r := editingPack(b, conveyor.Pack{Orders: slices.Repeat([]conveyor.Order{order}, size)})
			cell := slices.Collect(order.Blocks[0].Solid().Cells())[0]
			r.press("kit-single").clickOrder(1, float64(cell.X), float64(cell.Y))
			for b.Loop() {
				space(r)
			}
		})
		b.Run(fmt.Sprint("sort/", size), func(b *testing.B) {
			r := editingPack(b, blocks)
			for b.Loop() {
				b.StopTimer()
				r.keys("ControlLeft+Z").press("sort").wait(afterATap).settle()
				b.StartTimer()
				space(r)
			}
			r.sees("Sorted.")
		})
	}
}

func editingPack(b *testing.B, pack conveyor.Pack) *rig {
	text, err := pack.Format()
	want(b, "formatting", err, nil)
	file := filepath.Join(b.TempDir(), "big.blocks")
	writePackFile(b, file, string(text))
	return newRig(b, Options{EditFile: file})
}
