package ui

import (
	"slices"
	"sync"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/codes"
)

func tourEditor(r *rig) {
	r.home().click("Block editor").inspect("editor")
	if r.canvas.Area.Upright() {
		r.click("Blocks").inspect("gallery")
		r.click("Faucet")
	}
	r.click("Generate").inspect("generate")
	r.press("count", "count").inspect("generate-many")
	r.click("Add them").showGallery().press("sort").inspect("sort")
	r.press("cancel")
	tourOrderEditor(r)
	r.click("Packs").inspect("packs")
	r.press("share").inspect("share")
	r.press("cancel")
	r.click("Import").inspect("import")
	r.click("Cancel", "Back", "Back").inspect("leaving")
}

func tourOrderEditor(r *rig) {
	r.press("new-order").wait(afterATap).clickOrder(1, 1, 1).inspect("order-begun")
	r.press("undo", "undo")
	want(r.t, "copying", r.desk.Clipboard.Copy(codes.PackAsCodes(conveyor.Pack{Orders: ordersToPaste()})), nil)
	r.keys("ControlLeft+V").wait(2).settle().touchNothing().inspect("order-laid")
	r.press("more", "paint").inspect("order-miscounted")
	r.press("undo")
	if slices.Contains(r.ids(), "bench") {
		r.press("details").inspect("order-details")
		r.press("close", "bench").inspect("order-tools")
	}
	r.press("generate").awaitOffer().inspect("generate-order")
	r.press("cancel", "test").inspect("test-play")
	r.press("cancel").showGallery().inspect("order-gallery")
}

var ordersToPaste = sync.OnceValue(func() []conveyor.Order {
	orders := conveyor.GenerateOrders(3, "tour")
	slices.Reverse(orders)
	return orders
})
