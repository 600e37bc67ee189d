package ui

import (
	"fmt"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/codes"
	"github.com/conveyor/conveyor/ui/internal/editor"
	"github.com/conveyor/conveyor/ui/internal/input"
)

// editingText opens the editor on a file that holds some text.
func editingText(t *testing.T, text string) (*rig, packPlace) {
	place := packOutside(t)
	writePackFile(t, place.file, text)
	return place.open(), place
}

// clickOrder clicks a cell of an order's block, which counts from 1.
func (r *rig) clickOrder(block int, x, y float64) *rig {
	r.t.Helper()
	return r.clickAt(r.onCells(fmt.Sprint("cells-", block), x+0.5, y+0.5))
}

// savedPack saves, and reads the file back.
func (r *rig) savedPack(place packPlace) conveyor.Pack {
	r.t.Helper()
	r.savePack().sees("Saved.")
	pack, _, err := conveyor.ReadPack(strings.NewReader(readPackFile(r.t, place.file)))
	want(r.t, "reading the pack", err, nil)
	return pack
}

func TestOrderIsMadeByLayingParts(t *testing.T) {
	r, place := editingText(t, firstVersion)
	r.press("new-order").sees("Pick a part").press("kit-rod").clickOrder(1, 0, 0).sees("Block 2 has no hole yet")
	r.savePack().sees("Cannot save. Order 1: block 2: the block has no hole.")
	r.press("kit-rod").clickOrder(1, 0, 2).sees("needs more solid squares").clickOrder(2, 0, 2)
	r.press("kit-single").clickOrder(2, 3, 3).clickOrder(2, 2, 2).clickOrder(2, 2, 2)
	r.sees("It has 1 solution and 0 decoys.", "Kit: single, 2 rod.")
	want(t, "order", r.savedPack(place).Orders[0].ID(), "0FFF 7776 with single, 2 rod")
}

func TestOrderIsMadeByPaintingAndCounting(t *testing.T) {
	r, _ := editingText(t, firstVersion)
	r.press("new-order", "drop-block", "paint").clickOrder(1, 0, 0).clickOrder(1, 1, 0).clickOrder(1, 3, 0)
	r.sees("The blocks have 3 holes, but the kit has 0 squares.")
	r.press("kit-bar", "more").sees("the parts do not fit", "No solution")
	r.press("fewer", "kit-single", "more", "kit-pair", "more").sees("It has 1 solution")
	r.press("paint").clickOrder(1, 3, 0).clickOrder(1, 2, 0).sees("It has 2 solutions")
}

func TestOrderIsMadeByKeysAndByGamepad(t *testing.T) {
	const wanted = "7FFF 3FFF with single, pair"
	r, place := editingText(t, firstVersion)
	r.press("new-order").write("q").write("q").keys("Space Right Right Right Right")
	for range 4 {
		r.write("e")
	}
	r.keys("Space").write("+").sees("the kit has 5 squares").write("-")
	want(t, "by keys", r.savedPack(place).Orders[0].ID(), wanted)

	r, place = editingText(t, firstVersion)
	reach := func(id string, by input.Control) {
		r.repeatUntil("the focus on "+id, func() bool { return r.editorFocus() == id }, func() { r.pad(by) })
	}
	reach("new-order", input.PadRightBumper)
	r.pad(input.PadA, input.PadLeftStick, input.PadLeftStick)
	reach("grid", input.PadRightBumper)
	r.pad(input.PadA, input.PadRight, input.PadRight, input.PadRight, input.PadRight)
	reach("kit-pair", input.PadRightBumper)
	r.pad(input.PadA, input.PadX, input.PadX)
	reach("grid", input.PadLeftBumper)
	want(t, "by gamepad", r.pad(input.PadA).savedPack(place).Orders[0].ID(), wanted)
}

func (r *rig) editorFocus() string { return r.stage.Top().(*editor.Editor).Menu.Focused() }

func TestOrderIsMadeOnEveryPhone(t *testing.T) {
	onEveryPhone(t, func(r *rig) {
		r.click("Block editor").showGallery().press("new-order").wait(afterATap)
		r.press("bench", "add-block", "bench", "kit-square")
		for block := 1; block <= conveyor.MaxOrderBlocks; block++ {
			// The first tap on a small block only enlarges it.
			r.clickOrder(block, 1, 1).wait(afterATap)
			if r.wordsOn("kit-square") != fmt.Sprint(block) {
				r.clickOrder(block, 1, 1)
			}
			wantAbove(r.t, "the side of the block in hand", r.spot(fmt.Sprint("cells-", block)).Area.W, 110)
		}
		r.sees("It has 1 solution and 0 decoys.")
	})
}

// showGallery unfolds it, on a screen that has no room for it.
func (r *rig) showGallery() *rig {
	if _, folded := r.find("Blocks"); folded {
		r.click("Blocks").wait(afterATap)
	}
	return r
}

func TestUnfinishedOrderIsKeptAsADraft(t *testing.T) {
	r, place := editingText(t, firstVersion)
	r.press("new-order", "new").paintAndDraft("Space")
	r = place.open().sees("Mine, 1 block, 2 orders, changed").click("Order 2")
	r.sees("Block 2 has no hole yet", "Kit: corner.")
}

func TestOrdersAreCopiedNamedMovedGeneratedAndUndone(t *testing.T) {
	r, place := editingText(t, ordersTitle+oneOrder)
	r.press("copy").sees("First copy").click("Name").keys("ControlLeft+A").write("Zero").keys("Enter").press("earlier")
	r.press("generate").keys("Right").awaitOffer()
	pack := r.press("add-it").sees("Mine, 5 orders").savedPack(place)
	want(t, "first and last", pack.Orders[0].Name+" "+pack.Orders[4].Name, "Zero First")
	want(t, "solutions of a generated one", pack.Orders[2].Solve().Solutions, 1)
	r.press("delete").sees("4 orders").keys(strings.Repeat("ControlLeft+Z ", 5)).savePack()
	want(t, "file", readPackFile(t, place.file), ordersTitle+oneOrder)
}

func (r *rig) awaitOffer() *rig {
	return r.until("the search", func() bool { return !strings.Contains(r.text(), "Searching") })
}

func TestOrderEditorRests(t *testing.T) {
	r, _ := editingText(t, ordersTitle+oneOrder)
	r.press("kit-tee").wait(afterATap).draw()
	before := r.canvas.Fingerprint()
	r.wait(37).draw()
	want(t, "the frame", r.canvas.Fingerprint(), before)
}

func TestTestPlayHasThePacksOrderAndUnsavedNames(t *testing.T) {
	r, _ := editingText(t, "title: Mine\nname: Hard\ncodes: 8D73\nname: Easy\ncodes: 8FFF\n")
	r.click("Name").keys("ControlLeft+A").write("Unsaved").keys("Enter").press("test", "as-puzzles").sees("Unsaved")
	want(t, "blocks", fmt.Sprintf("%X", r.conveyorConfig().Pack), "[8D73 8FFF]")
}

func TestShareGivesALinkInTheChosenMode(t *testing.T) {
	r, _ := editingText(t, ordersTitle+looseBlock+oneOrder)
	r.press("packs", "share").sees("Orders").press("mode", "send").settle().wait(2).settle().sees("Copied the code")
	link, err := r.desk.Clipboard.Paste()
	want(t, "pasting", err, nil)
	got := codes.Recognize(link)
	want(t, "title and name", got.Pack.Title+" "+got.Pack.Orders[0].Name, "Mine First")
	want(t, "mode", got.Mode, conveyor.Puzzles)
}

func TestNoPackTakesATitleThatIsInUse(t *testing.T) {
	r := editing(t).click("Packs", "New pack").write("workshop").keys("Enter").sees("workshop 2, 1 block")
	rename := func(title string) *rig {
		return r.press("packs", "rename").write(title).keys("Enter").settle().keys("Escape")
	}
	rename("Foundry").sees("Foundry 2, 1 block")
	rename("Foundry 2").sees("Foundry 2, 1 block")
	rename("Mixed").sees("Mixed 2, 1 block")
	r.press("packs", "copy-pack").sees("Mixed 2 2, 1 block").keys("Space")
	rename("Unsaved").sees("Unsaved, 1 block, changed")
	r.drop("a.blocks", "title: Unsaved\ncodes: 8FFF").sees("Imported Unsaved 2")
}

func TestARenamedBuiltInPackKeepsItsFirstTitleToBeRestored(t *testing.T) {
	r := editing(t).press("packs", "rename").write("Ours").keys("Enter").settle()
	r.press("new-pack").write("Starter").keys("Enter").sees("Starter 2, 1 block")
}
