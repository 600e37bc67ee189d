package ui

import (
	"slices"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// inGalleryOrder lists some names as they stand in the gallery.
func (r *rig) inGalleryOrder(names ...string) string {
	r.draw()
	gallery := r.spot("gallery").Area
	var found []string
	for _, label := range r.canvas.Labels {
		if slices.Contains(names, label.Text) && gallery.Has(label.Area.Middle()) {
			found = append(found, label.Text)
		}
	}
	return strings.Join(found, " ")
}

// inGallery returns a point on the picture over a name.
func (r *rig) inGallery(name string) paint.Point {
	gallery := r.spot("gallery").Area
	for _, label := range r.canvas.Labels {
		if label.Text == name && gallery.Has(label.Area.Middle()) {
			return label.Area.Middle().Add(0, -30)
		}
	}
	r.t.Fatalf("%q is not in the gallery: %s", name, r.text())
	return paint.Point{}
}

func (r *rig) carry(from, to paint.Point, rest int) *rig {
	return r.point(from, true).wait(rest).point(from.Towards(to, 0.5), true).point(to, true).wait(10).letGo()
}

const threeBlocks = "name: A\ncodes: 172C\nname: B\ncodes: 5FF5\nname: C\ncodes: 8FFF\n"

func TestGallerySortsAndUndoes(t *testing.T) {
	r, _ := editingText(t, threeBlocks)
	r.sees("Par 3, 50%", "Par 4, 0%").press("sort", "by-par")
	want(t, "by par", r.inGalleryOrder("A", "B", "C"), "C A B")
	want(t, "by difficulty", r.press("sort", "by-difficulty").inGalleryOrder("A", "B", "C"), "C B A")
	want(t, "undone", r.keys("ControlLeft+Z ControlLeft+Z").hasNoDraft().inGalleryOrder("A", "B", "C"), "A B C")
}

func TestGalleryIsReorderedByMouseAndKeys(t *testing.T) {
	r, _ := editingText(t, threeBlocks)
	r.carry(r.inGallery("A"), r.inGallery("C"), 0)
	want(t, "dragged", r.inGalleryOrder("A", "B", "C"), "B C A")
	r.carry(r.inGallery("B"), r.spot("grid").Area.Middle(), 0)
	want(t, "let go beside it", r.inGalleryOrder("A", "B", "C"), "B C A")
	want(t, "by key", r.write("]").inGalleryOrder("A", "B", "C"), "C B A")
}

func TestFingerScrollsTheGalleryUnlessItRestsFirst(t *testing.T) {
	r := onPhone(t, Options{Edit: true}, 390, 844).touchNothing().wait(afterATap).showGallery()
	nook := r.inGallery("Nook")
	r.carry(nook.Add(0, 130), nook.Add(0, 100), 0).wait(afterATap).lacks("changed")
	wantAbove(t, "how far it scrolled", nook.Y-r.inGallery("Nook").Y, 5)

	r = onPhone(t, Options{Edit: true}, 390, 844).touchNothing().wait(afterATap).showGallery()
	r.carry(nook, nook.Add(0, 130), 30).sees("changed")
	wantAbove(t, "how far it was carried", r.inGallery("Nook").Y-nook.Y, 100)
}

func TestCarryingToTheEdgeScrollsToTheEnd(t *testing.T) {
	r := editing(t)
	gallery := r.spot("gallery").Area
	corner := gallery.Corner().Add(gallery.W-20, gallery.H)
	r.point(r.inGallery("Ledge"), true).point(corner, true).wait(200).letGo()
	want(t, "it ends with Ledge", strings.Contains(lastEntry(r.exportStarter()), "Ledge"), true)
}

func lastEntry(pack string) string { return pack[strings.LastIndex(pack, "name:"):] }

func TestGenerateAddsACurveAsOneUndo(t *testing.T) {
	r, place := editingText(t, firstVersion)
	blocks := r.press("generate").keys("Right Right Right").press("add-it").savedPack(place).Blocks()[1:]
	want(t, "blocks", len(blocks), 10)
	want(t, "first and last par", [2]int{blocks[0].Par(), blocks[9].Par()}, [2]int{3, 6})
	want(t, "easiest first", slices.IsSortedFunc(blocks, conveyor.EasiestFirst), true)
	r.keys("ControlLeft+Z").sees("Mine, 1 block")
}

func TestGeneratesControlsHoldStillAsItsOptionsChange(t *testing.T) {
	r := editing(t).press("generate")
	places := func() [2]int { return [2]int{int(r.spot("count").Area.Y + 0.5), int(r.spot("add-it").Area.Y + 0.5)} }
	before := places()
	r.press("count")
	want(t, "for many blocks", places(), before)
	r.press("kind").awaitOffer()
	want(t, "for an order", places(), before)
}
