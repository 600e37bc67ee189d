package conveyor_test

import (
	"fmt"
	"slices"
	"testing"
	"unicode/utf8"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
)

func campaignChapters(t *testing.T) [][]conveyor.Order {
	t.Helper()
	orders := builtIn(t, "orders").Orders
	if len(orders) != 96 {
		t.Fatalf("got %d orders, want 96", len(orders))
	}
	return slices.Collect(slices.Chunk(orders, 12))
}

func TestCampaignHasOneSolutionEachAndGrowsHarder(t *testing.T) {
	hardestSoFar := 0
	for i, chapter := range campaignChapters(t) {
		number := i + 1
		var decoys, parts []int
		withThreeBlocks := 0
		for _, order := range chapter {
			found := solveBothWays(t, order)
			want(t, "solutions of "+order.Name, found.Solutions, 1)
			decoys = append(decoys, found.Decoys)
			parts = append(parts, order.Kit.Parts())
			if len(order.Blocks) == 3 {
				withThreeBlocks++
			}
		}
		t.Logf("chapter %d: parts %v, decoys %v, %d with three blocks", number, parts, decoys, withThreeBlocks)
		for _, counts := range [][]int{decoys, parts} {
			if !slices.IsSorted(counts) || counts[0] == slices.Max(counts) {
				t.Errorf("chapter %d: got the parts %v and the decoys %v, want both to rise", number, parts, decoys)
			}
		}
		wantAtLeast(t, fmt.Sprint("most decoys in chapter ", number), slices.Max(decoys), hardestSoFar+1)
		hardestSoFar = slices.Max(decoys)
		if number >= 3 {
			wantAtLeast(t, fmt.Sprint("orders of three blocks in chapter ", number), withThreeBlocks, 10)
		}
		if number >= 7 {
			wantAtLeast(t, fmt.Sprint("fewest decoys in chapter ", number), slices.Min(decoys), 20)
		}
	}
}

func TestCampaignHasNoTwins(t *testing.T) {
	orders := builtIn(t, "orders").Orders
	wantNoTwinOrders(t, orders)
	names := map[string]bool{"": true}
	pictures := map[forms.Form]bool{}
	for _, order := range orders {
		picture := order.Blocks[0].Solid().Canonical()
		want(t, "an earlier order is called "+order.Name, names[order.Name], false)
		want(t, "an earlier order has the first block of "+order.Name, pictures[picture], false)
		want(t, order.Name+" is a short name", utf8.RuneCountInString(order.Name) <= 14, true)
		want(t, order.Name+" needs at most six places in the bin", len(order.Kit.Slots()) <= 6, true)
		names[order.Name] = true
		pictures[picture] = true
	}
}

func TestEveryOrderOfAChapterHasItsIdea(t *testing.T) {
	ideas := []func(conveyor.Order) bool{
		bigPartsHaveFewerHomes,
		func(o conveyor.Order) bool { return sharingsBySize(o) == 1 },
		hasLeftAndRight,
		func(o conveyor.Order) bool { return partsForced(o, onlyHome) > 0 },
		func(o conveyor.Order) bool { return partsForced(o, tightCorner) > 0 && partsForced(o, onlyHome) == 0 },
		quickestFillIsADecoy,
		coloursPlaceTheTees,
		hasBottleneck,
	}
	chapters := campaignChapters(t)
	for i, chapter := range chapters {
		for _, order := range chapter {
			want(t, fmt.Sprintf("%s has the idea of chapter %d", order.Name, i+1), ideas[i](order), true)
		}
	}
	home, corner := chapters[3][0], chapters[4][0]
	want(t, "parts of "+home.Name+" that its idea alone places", partsForced(home, onlyHome), home.Kit.Parts())
	want(t, "parts of "+corner.Name+" that its idea alone places", partsForced(corner, tightCorner), corner.Kit.Parts())
	hands := chapters[2][0].Blocks
	want(t, "the mirror image of the first block of chapter 3", hands[0].Solid().Mirror(), hands[1].Solid())
}

func TestFirstChaptersBringInThePartsByDegrees(t *testing.T) {
	lastShapes := []conveyor.Shape{conveyor.Square, conveyor.Rod, conveyor.Jay}
	for i, chapter := range campaignChapters(t)[:len(lastShapes)] {
		var shapes []conveyor.Shape
		for _, order := range chapter {
			for _, slot := range order.Kit.Slots() {
				shapes = append(shapes, slot.Shape)
			}
		}
		want(t, fmt.Sprint("the last shape of chapter ", i+1), slices.Max(shapes), lastShapes[i])
		want(t, "its first order has that shape", chapter[0].Kit[lastShapes[i]] > 0, true)
	}
}
